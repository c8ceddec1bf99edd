import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { BatchJob } from "../api/types.js";
import { useSession } from "../app/session.js";
import { TopicName } from "../components/topic-name.js";
import { isLive } from "../jobs/is-live.js";
import { formatNumber } from "../text/format.js";

const SHOWN_ROOTS = 10;
const NAMED_CHILDREN = 3;

interface Bar {
  root: string;
  count: number;
  parts: BatchJob["topics"];
}

/** One bar for each root topic, cut into its children. */
export function TopicChart({ job, linkTo }: { job: BatchJob; linkTo(topic: string): string }): VNode {
  const { topics } = useSession();
  const [showsAll, setShowsAll] = useState(false);
  const byRoot = new Map<string, Bar>();
  for (const part of job.topics) {
    const root = topics.rootOf(part.id);
    const { count = 0, parts = [] } = byRoot.get(root) ?? {};
    byRoot.set(root, { root, count: count + part.count, parts: [...parts, part] });
  }
  const bars = [...byRoot.values()].sort((a, b) => b.count - a.count);
  return (
    <section class="card stack">
      <h2>Topics</h2>
      {bars.length === 0 && (
        <p class="muted">{isLive(job) ? "The chart grows as rows finish." : "No row got a topic."}</p>
      )}
      <ol class="bars" aria-label="Rows by topic">
        {bars.slice(0, showsAll ? undefined : SHOWN_ROOTS).map((bar) => (
          <TopicBar key={bar.root} bar={bar} longest={bars[0]!.count} href={linkTo(bar.root)} />
        ))}
      </ol>
      {bars.length > SHOWN_ROOTS && (
        <div>
          <button type="button" class="button small" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Show fewer" : `Show all ${bars.length}`}
          </button>
        </div>
      )}
    </section>
  );
}

function TopicBar({ bar: { root, count, parts }, longest, href }: { bar: Bar; longest: number; href: string }): VNode {
  const { topics } = useSession();
  const children = parts.filter(({ id }) => id !== root);
  return (
    <li class="tinted" style={topics.tintOf(root)}>
      <a href={href}>
        <TopicName id={root} />
      </a>
      <span class="figure">{formatNumber(count)}</span>
      <span class="segments" aria-hidden="true" style={{ inlineSize: `${(count / longest) * 100}%` }}>
        {parts.map((part) => (
          <span key={part.id} title={`${topics.nameOf(part.id)}: ${part.count}`} style={{ flexGrow: part.count }} />
        ))}
      </span>
      <span class="parts muted fine">
        {children.slice(0, NAMED_CHILDREN).map((part, at) => (
          <span key={part.id}>
            {at > 0 && " · "}
            <TopicName id={part.id} alone /> {formatNumber(part.count)}
          </span>
        ))}
        {children.length > NAMED_CHILDREN && " · …"}
      </span>
    </li>
  );
}
