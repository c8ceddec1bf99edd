import type { VNode } from "preact";
import type { CrawlJob } from "../api/types.js";
import { directoryLink } from "../directory/directory-link.js";

/** Why the crawl ended, and the way to what it found. */
export function CrawlOutcome({ job: { reason, state, relevant, request } }: { job: CrawlJob }): VNode {
  const topic = request.topics?.[0];
  return (
    <>
      {state === "done" && reason && <p class="whole-line">{reason}</p>}
      {relevant > 0 && (
        <a class="button" href={directoryLink(topic ? { topic, show: "pages" } : {})}>
          See the pages
        </a>
      )}
    </>
  );
}
