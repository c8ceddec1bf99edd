import type { VNode } from "preact";
import type { CrawlJob } from "../api/types.js";
import type { Place } from "../app/navigation.js";
import { pageNumberOf } from "../components/pager.js";
import { ViewHeading } from "../components/view-heading.js";
import { JobList } from "../jobs/job-list.js";
import { JobPage } from "../jobs/job-page.js";
import { CrawlForm } from "./crawl-form.js";
import { CrawlOutcome } from "./crawl-outcome.js";
import { Harvest } from "./harvest.js";
import { LatestPages } from "./latest-pages.js";

export function CrawlView({ place: { item, query } }: { place: Place }): VNode {
  if (item) {
    return (
      <JobPage<CrawlJob> key={item} kind="crawl" id={item} actions={(job) => <CrawlOutcome job={job} />}>
        {(job) => (
          <div class="split reversed">
            <Harvest job={job} />
            <LatestPages pages={job.latest} />
          </div>
        )}
      </JobPage>
    );
  }
  return (
    <>
      <ViewHeading title="Crawl for a topic">
        From your seeds, the crawler follows the links that promise most, and adds what it finds to the directory.
      </ViewHeading>
      <div class="split reversed">
        <CrawlForm query={query} />
        <JobList kind="crawl" title="Your crawls" page={pageNumberOf(query)} />
      </div>
    </>
  );
}
