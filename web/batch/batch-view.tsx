import type { VNode } from "preact";
import type { BatchJob } from "../api/types.js";
import type { Place } from "../app/navigation.js";
import { pageNumberOf } from "../components/pager.js";
import { ViewHeading } from "../components/view-heading.js";
import { Downloads } from "../jobs/downloads.js";
import { JobList } from "../jobs/job-list.js";
import { JobPage } from "../jobs/job-page.js";
import { BatchForm } from "./batch-form.js";
import { BatchResults } from "./batch-results.js";

export function BatchView({ place: { item, query } }: { place: Place }): VNode {
  if (item) {
    return (
      <JobPage<BatchJob> key={item} kind="batch" id={item} actions={downloadsOf}>
        {(job) => <BatchResults job={job} query={query} />}
      </JobPage>
    );
  }
  return (
    <>
      <ViewHeading title="Classify a list">One result for each row, in your order, with dead sites marked.</ViewHeading>
      <div class="split reversed">
        <BatchForm />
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
