import type { VNode } from "preact";
import { jobsApi } from "../api/jobs-api.js";
import type { BatchJob } from "../api/types.js";
import { withQuery } from "../api/with-query.js";
import { Badge } from "../components/badge.js";
import { Loaded } from "../components/loaded.js";
import { Pager, pageNumberOf, pagingOf } from "../components/pager.js";
import { useLoad } from "../hooks/use-load.js";
import { useWindowEvent } from "../hooks/use-window-event.js";
import { Finding } from "../jobs/finding.js";
import { isLive } from "../jobs/is-live.js";
import { ListSection } from "../jobs/list-section.js";
import { countOf, formatNumber } from "../text/format.js";
import { type RowFilter, RowFilters } from "./row-filters.js";
import { StatusCounts } from "./status-counts.js";
import { withFieldNames } from "./table-fields.js";
import { TopicChart } from "./topic-chart.js";

/** A batch's counts, and under them its rows. The filter stands in the address. */
export function BatchResults({ job, query }: { job: BatchJob; query: URLSearchParams }): VNode {
  const filter: RowFilter = { status: query.get("status") || undefined, topic: query.get("topic") || undefined };
  const page = pageNumberOf(query);
  const linkTo = (wanted: RowFilter & { page?: number }): string => withQuery(`/batch/${job.id}`, { ...wanted });
  // A list costs a pass over all rows, so a running batch's is renewed only when they have doubled, or on request.
  const progress = isLive(job) ? Math.floor(Math.log2(job.done + 0.5)) : `${job.state} ${job.done}`;
  const rows = useLoad(() => jobsApi.rows(job.id, { ...filter, ...pagingOf(page) }), [filter, page, progress]);
  // The reader may have made a correction in another tab.
  useWindowEvent("focus", rows.reload);
  const listed = rows.value?.statuses.reduce((sum, { count }) => sum + count, 0) ?? 0;
  const { statuses, topics } = rows.value && listed >= job.done ? rows.value : job;
  const counted = { ...job, statuses, topics, done: Math.max(job.done, listed) };

  return (
    <>
      <div class="split reversed">
        <TopicChart job={counted} linkTo={(topic) => linkTo({ topic })} />
        <StatusCounts job={counted} linkTo={(status) => linkTo({ status })} />
      </div>
      <ListSection title="Rows" choice={String(query)}>
        <RowFilters counts={counted} filter={filter} linkTo={linkTo} />
        <Loaded load={rows} keepsValue>
          {({ total, items }) => (
            <>
              <p class="muted">
                {countOf(total, "row")}
                {listed < job.done && (
                  <>
                    {` among the first ${formatNumber(listed)} to finish. `}
                    <button type="button" class="link" onClick={rows.reload}>
                      Refresh
                    </button>
                  </>
                )}
              </p>
              <ul class="entries compact findings" aria-label="Rows">
                {items.map(({ row, result, reason, text }) => (
                  <Finding
                    key={row}
                    result={result}
                    note={`Row ${formatNumber(row)}`}
                    badge={result.status !== "ok" && <Badge code={result.status} />}
                    reason={reason && withFieldNames(reason)}
                    text={text}
                    onCorrected={job.model ? undefined : rows.reload}
                  />
                ))}
              </ul>
              <Pager page={page} total={total} linkTo={(page) => linkTo({ ...filter, page })} />
            </>
          )}
        </Loaded>
      </ListSection>
    </>
  );
}
