import type { VNode } from "preact";
import type { BatchJob } from "../api/types.js";
import type { Place } from "../app/navigation.js";
import { OwnTopics } from "../categories/own-topics.js";
import { setLink } from "../categories/set-link.js";
import { pageNumberOf } from "../components/pager.js";
import { ViewHeading } from "../components/view-heading.js";
import { Downloads } from "../jobs/downloads.js";
import { JobList } from "../jobs/job-list.js";
import { JobPage } from "../jobs/job-page.js";
import { BatchForm } from "./batch-form.js";
import { BatchResults } from "./batch-results.js";

export function BatchView({ place }: { place: Place }): VNode {
  const { item, query } = place;
  if (item) {
    return (
      <JobPage<BatchJob> key={item} kind="batch" id={item} actions={downloadsOf}>
        {(job) => (
          <OwnTopics set={job.model}>
            {job.model && (
              <p>
                Answered by{" "}
                <a href={setLink(job.model)}>
                  <bdi>{job.model.name}</bdi>
                </a>
                , as it was when this batch began. Nothing goes into the directory.
              </p>
            )}
            <BatchResults job={job} query={query} />
          </OwnTopics>
        )}
      </JobPage>
    );
  }
  return (
    <>
      <ViewHeading title="Classify a list">One result for each row, in your order, with dead sites marked.</ViewHeading>
      <div class="split reversed">
        <BatchForm place={place} />
        <JobList kind="batch" title="Your batches" page={pageNumberOf(query)} />
      </div>
    </>
  );
}

function downloadsOf(job: BatchJob): VNode {
  return (
    <Downloads job={job} fileName={`${job.name.replace(/\.\w+(?:\.gz)?$/, "")}-topics`} isEmpty={job.done === 0} />
  );
}
