import type { VNode } from "preact";
import type { BatchJob } from "../api/types.js";
import { Badge } from "../components/badge.js";
import { formatNumber, formatPercent } from "../text/format.js";

export function StatusCounts({ job: { statuses, done, columns } }: { job: BatchJob }): VNode {
  return (
    <section class="card stack">
      <h2>Statuses</h2>
      <ul class="stack tight" aria-label="Rows by status">
        {statuses.map(({ id, count }) => (
          <li key={id} class="row">
            <Badge code={id} />
            <span class="figure push">{formatNumber(count)}</span>
            <span class="muted share">{formatPercent(count / done)}</span>
          </li>
        ))}
      </ul>
      <p class="muted fine">
        Only rows that are OK get a topic. The download says what went wrong with each other row.
      </p>
      {columns && (
        <p class="muted fine">
          Columns read: <bdi>{columns}</bdi>
        </p>
      )}
    </section>
  );
}
