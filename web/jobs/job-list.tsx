import type { VNode } from "preact";
import { jobsApi } from "../api/jobs-api.js";
import { withQuery } from "../api/with-query.js";
import { useSession } from "../app/session.js";
import { Badge } from "../components/badge.js";
import { Loaded } from "../components/loaded.js";
import { Pager, pagingOf } from "../components/pager.js";
import { useLoad } from "../hooks/use-load.js";
import { usePolling } from "../hooks/use-polling.js";
import { formatMoment } from "../text/format.js";
import { isLive } from "./is-live.js";
import { progressText } from "./job-progress.js";
import { jobTitle } from "./job-title.js";

export function JobList({ kind, title, page }: { kind: "batch" | "crawl"; title: string; page: number }): VNode {
  const { topics } = useSession();
  const jobs = useLoad(() => jobsApi.jobs({ kind, ...pagingOf(page) }), page);
  usePolling(jobs, jobs.value?.items.some(isLive) ?? false);
  return (
    <section class="stack tight">
      <h2 class="eyebrow">{title}</h2>
      <Loaded load={jobs} keepsValue>
        {({ total, items }) => (
          <>
            {total === 0 && <p class="muted">None yet. They go on if you close this tab, and you find them here.</p>}
            <ul class="entries">
              {items.map((job) => (
                <li key={job.id}>
                  <div class="row">
                    <a class="entry-title" href={`/${kind}/${job.id}`}>
                      <bdi>{jobTitle(job, topics)}</bdi>
                    </a>
                    <Badge code={job.state} />
                  </div>
                  <p class="muted fine">
                    {progressText(job)} · {formatMoment(job.createdAt)}
                    {job.waitingForNetwork && " · waiting for the network"}
                  </p>
                </li>
              ))}
            </ul>
            <Pager page={page} total={total} linkTo={(page) => withQuery(`/${kind}`, { page })} />
          </>
        )}
      </Loaded>
    </section>
  );
}
