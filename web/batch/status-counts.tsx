import type { VNode } from "preact";
import type { BatchJob } from "../api/types.js";
import { Badge } from "../components/badge.js";
import { formatNumber, formatPercent } from "../text/format.js";

interface Props {
  job: BatchJob;
  linkTo(status: string): string;
}

export function StatusCounts({ job: { statuses, done, columns }, linkTo }: Props): VNode {
  return (
    <section class="card stack">
      <h2>Statuses</h2>
      <ul class="stack tight" aria-label="Rows by status">
        {statuses.map(({ id, count }) => (
          <li key={id} class="row">
            <a href={linkTo(id)}>
              <Badge code={id} />
            </a>
            <span class="figure push">{formatNumber(count)}</span>
            <span class="muted share">{formatPercent(count / done)}</span>
          </li>
        ))}
      </ul>
      <p class="muted fine">Only rows that are OK get a topic. Choose a status to see its rows, and why.</p>
      {columns && (
        <p class="muted fine">
          Columns read: <bdi>{columns}</bdi>
        </p>
      )}
    </section>
  );
}
