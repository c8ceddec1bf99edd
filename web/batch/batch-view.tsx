import type { VNode } from "preact";
import type { BatchJob } from "../api/types.js";
import type { Place } from "../app/navigation.js";
import { pageNumberOf } from "../components/pager.js";
import { ViewHeading } from "../components/view-heading.js";
import { JobList } from "../jobs/job-list.js";
import { JobPage } from "../jobs/job-page.js";
import { BatchForm } from "./batch-form.js";
import { Downloads } from "./downloads.js";
import { StatusCounts } from "./status-counts.js";
import { TopicChart } from "./topic-chart.js";

export function BatchView({ place: { item, query } }: { place: Place }): VNode {
  if (item) {
    return (
      <JobPage<BatchJob> key={item} kind="batch" id={item} actions={(job) => <Downloads job={job} />}>
        {(job) => (
          <div class="split reversed">
            <TopicChart job={job} />
            <StatusCounts job={job} />
          </div>
        )}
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
