import type { VNode } from "preact";
import type { CrawlJob } from "../api/types.js";
import { OutsideLink } from "../components/outside-link.js";
import { shortAddress } from "../text/addresses.js";
import { OutcomeBadge } from "./outcomes.js";

const SHOWN = 3;

export function LatestPages({ pages }: { pages: CrawlJob["latest"] }): VNode {
  return (
    <section class="stack tight">
      <h2 class="eyebrow">Latest pages</h2>
      {pages.length === 0 && <p class="muted">None yet.</p>}
      <ul class="entries compact" aria-label="Latest pages">
        {pages.slice(0, SHOWN).map(({ url, title, relevant, outcome }) => (
          <li key={url}>
            <div class="one-line" dir="auto">
              <OutsideLink address={url}>{title}</OutsideLink>
            </div>
            <div class="one-line muted fine">
              <OutcomeBadge outcome={outcome ?? (relevant ? "on-topic" : "unrecorded")} /> {shortAddress(url)}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
