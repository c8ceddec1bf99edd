import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ModelJob } from "../api/types.js";
import { TopicChip } from "../components/topic-chip.js";
import { countOf, formatNumber } from "../text/format.js";

const FOLDED_PAGES = 20;

/** The stored pages that got another topic. */
export function ChangedPages({ job: { done, changed = 0, changes = [] } }: { job: ModelJob }): VNode {
  const [isOpen, setOpen] = useState(false);
  const shown = isOpen ? changes : changes.slice(0, FOLDED_PAGES);
  const topic = (id: string | undefined): VNode => (id ? <TopicChip id={id} /> : <span class="muted">no topic</span>);
  return (
    <div class="stack tight">
      <p role="status">
        Of {countOf(done, "stored page")}, {changed ? formatNumber(changed) : "none"} got another topic. Corrected pages
        keep yours.
      </p>
      <ul class="entries compact" aria-label="Changed pages">
        {shown.map(({ id, name, from, to }) => (
          <li key={id}>
            <a class="one-line" href={`/review/${id}`} dir="auto">
              {name || `Page ${id}`}
            </a>
            <p class="row fine">
              <span class="muted">From</span> {topic(from)} <span class="muted">to</span> {topic(to)}
            </p>
          </li>
        ))}
      </ul>
      {shown.length < changes.length && (
        <button type="button" class="button small" onClick={() => setOpen(true)}>
          Show {changes.length < changed ? "the first" : "all"} {formatNumber(changes.length)}
        </button>
      )}
    </div>
  );
}
