import type { VNode } from "preact";
import { jobsApi } from "../api/jobs-api.js";
import type { CrawlJob } from "../api/types.js";
import type { Place } from "../app/navigation.js";
import { useSession } from "../app/session.js";
import { Loaded } from "../components/loaded.js";
import { pageNumberOf } from "../components/pager.js";
import { ViewHeading } from "../components/view-heading.js";
import { useLoad } from "../hooks/use-load.js";
import { Downloads } from "../jobs/downloads.js";
import { isLive } from "../jobs/is-live.js";
import { JobList } from "../jobs/job-list.js";
import { JobPage } from "../jobs/job-page.js";
import { CrawlForm } from "./crawl-form.js";
import { CrawlResults } from "./crawl-results.js";
import { CrawlSettings } from "./crawl-settings.js";
import { Harvest } from "./harvest.js";
import { LatestPages } from "./latest-pages.js";
import { UnreadPages } from "./unread-pages.js";

/** A link may fill the form in, with `seed` and `topic` or `from` an earlier crawl; only a click starts it. */
export function CrawlView({ place: { item, query } }: { place: Place }): VNode {
  const { topics } = useSession();
  if (item) return <OneCrawl key={item} id={item} query={query} />;
  const from = query.get("from");
  const linked = { seeds: query.getAll("seed"), topics: query.getAll("topic").filter((id) => topics.get(id)) };
  return (
    <>
      <ViewHeading title="Crawl for a topic">
        From your seeds, the crawler follows the links that promise most, and adds what it finds to the directory.
      </ViewHeading>
      <div class="split reversed">
        {from ? <FormFrom key={from} id={from} /> : <CrawlForm start={linked} />}
        <JobList kind="crawl" title="Your crawls" page={pageNumberOf(query)} />
      </div>
    </>
  );
}

function FormFrom({ id }: { id: string }): VNode {
  const earlier = useLoad(() => jobsApi.jobOfKind<CrawlJob>("crawl", id));
  return (
    <div>
      <Loaded load={earlier}>{({ request }) => <CrawlForm start={request} />}</Loaded>
    </div>
  );
}

function OneCrawl({ id, query }: { id: string; query: URLSearchParams }): VNode {
  return (
    <JobPage<CrawlJob> kind="crawl" id={id} actions={actionsOf}>
      {(job, reload) => (
        <>
          <UnreadPages unread={job.unread} />
          <div class="split reversed">
            <div class="stack">
              <Harvest job={job} />
              {isLive(job) && <LatestPages pages={job.latest} />}
            </div>
            <CrawlSettings job={job} onChange={reload} />
          </div>
          <CrawlResults job={job} query={query} onChange={reload} />
        </>
      )}
    </JobPage>
  );
}

function actionsOf(job: CrawlJob): VNode {
  return (
    <>
      {job.state === "done" && job.reason && <p class="whole-line">{job.reason}</p>}
      <Downloads job={job} fileName={`crawl-${job.id}`} isEmpty={job.latest.length === 0} />
    </>
  );
}
