import type { VNode } from "preact";
import { jobsApi, type Outcome } from "../api/jobs-api.js";
import type { CrawlJob } from "../api/types.js";
import { withQuery } from "../api/with-query.js";
import { ErrorNotice } from "../components/error-notice.js";
import { Loaded } from "../components/loaded.js";
import { Pager, pageNumberOf, pagingOf } from "../components/pager.js";
import { Tabs } from "../components/tabs.js";
import { useAction } from "../hooks/use-action.js";
import { useLoad } from "../hooks/use-load.js";
import { Finding } from "../jobs/finding.js";
import { isLive } from "../jobs/is-live.js";
import { ListSection } from "../jobs/list-section.js";
import { countOf, formatPercent } from "../text/format.js";
import { OUTCOME_NAMES, OutcomeBadge } from "./outcomes.js";

interface Props {
  job: CrawlJob;
  query: URLSearchParams;
  onChange(): void;
}

/** What this crawl has tried, best first, with a tab for each outcome. */
export function CrawlResults({ job, query, onChange }: Props): VNode {
  const outcome = (Object.keys(OUTCOME_NAMES) as Outcome[]).find((name) => name === query.get("outcome"));
  const page = pageNumberOf(query);
  const linkTo = (outcome?: Outcome, page?: number): string => withQuery(`/crawl/${job.id}`, { outcome, page });
  const pages = useLoad(
    () => jobsApi.crawledPages(job.id, { outcome, ...pagingOf(page) }),
    // A quick retry can end between two looks, and leave all but the time as it was.
    [outcome, page, job.state, job.done, job.updatedAt],
  );
  const { run, busy, error } = useAction();
  const outcomes = pages.value?.outcomes ?? [];
  const failed = outcomes.find(({ id }) => id === "failed")?.count ?? 0;
  const all = outcomes.reduce((sum, { count }) => sum + count, 0);
  const tabs = [{ id: undefined, count: all }, ...outcomes].map(({ id, count }) => ({
    label: id ? OUTCOME_NAMES[id] : "All",
    href: linkTo(id),
    isCurrent: id === outcome,
    count,
  }));

  return (
    <ListSection title="Pages, best first" choice={String(query)}>
      <Tabs label="Pages by outcome" tabs={tabs} />
      {failed > 0 && !isLive(job) && (
        <div>
          <button
            type="button"
            class="button"
            aria-busy={busy}
            onClick={() => run(() => jobsApi.retryCrawl(job.id).then(onChange))}
          >
            Retry {countOf(failed, "failed page")}
          </button>
        </div>
      )}
      <ErrorNotice error={error} />
      <Loaded load={pages} keepsValue>
        {({ total, items }) => (
          <>
            {total === 0 && <p class="muted">{isLive(job) ? "None yet." : "None."}</p>}
            <ul class="entries compact findings" aria-label="Pages">
              {items.map(({ result, outcome, reason, relevance, depth }, at) => (
                <Finding
                  key={at}
                  result={result}
                  note={noteOf(depth, relevance)}
                  badge={<OutcomeBadge outcome={outcome} />}
                  reason={reason}
                />
              ))}
            </ul>
            <Pager page={page} total={total} linkTo={(page) => linkTo(outcome, page)} />
          </>
        )}
      </Loaded>
    </ListSection>
  );
}

function noteOf(depth: number, relevance: number | undefined): string {
  const place = depth === 0 ? "Seed" : countOf(depth, "click");
  return relevance === undefined ? place : `Relevance ${formatPercent(relevance)} · ${place}`;
}
