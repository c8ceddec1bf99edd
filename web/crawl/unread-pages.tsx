import type { VNode } from "preact";
import type { CrawlJob } from "../api/types.js";
import { Notice } from "../components/notice.js";
import { OutsideLink } from "../components/outside-link.js";
import { formatNumber } from "../text/format.js";
import { serverAdviceFor } from "../text/statuses.js";

const SHOWN = 20;

/** The seeds and examples that gave the crawl nothing to go by, each with its reason. */
export function UnreadPages({ unread = [] }: Pick<CrawlJob, "unread">): VNode | null {
  if (unread.length === 0) return null;
  return (
    <Notice tone="warning">
      <ul class="stack tight" aria-label="Seeds and examples that could not be read">
        {unread.slice(0, SHOWN).map(({ role, url, code, reason }) => (
          <li key={`${role} ${url}`}>
            The {role} <OutsideLink address={url} /> could not be read. {reason} {serverAdviceFor(code)}
          </li>
        ))}
        {unread.length > SHOWN && <li>The other {formatNumber(unread.length - SHOWN)} are among the pages below.</li>}
      </ul>
    </Notice>
  );
}
