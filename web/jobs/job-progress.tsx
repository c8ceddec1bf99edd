import type { VNode } from "preact";
import type { Job } from "../api/types.js";
import { Badge } from "../components/badge.js";
import { Notice } from "../components/notice.js";
import { countOf, formatNumber } from "../text/format.js";

export function progressText({ kind, done, total }: Job): string {
  const noun = kind === "batch" ? "row" : "page";
  if (total === undefined) return countOf(done, noun);
  return `${formatNumber(done)} of ${kind === "crawl" ? "at most " : ""}${countOf(total, noun)}`;
}

export function JobProgress({ job }: { job: Job }): VNode {
  return (
    <div class="stack tight">
      <div class="row">
        <span role="status">
          <Badge code={job.state} />
        </span>
        <span class="figure">{progressText(job)}</span>
        {job.state === "queued" && <span class="muted">Waiting for its turn.</span>}
      </div>
      <progress aria-label="Progress" max={job.total || 1} value={job.done} />
      {job.waitingForNetwork && (
        <Notice tone="warning">
          Waiting for the network: every request is failing. Nothing is marked as failed meanwhile, and the {job.kind}{" "}
          goes on by itself when the connection is back.
        </Notice>
      )}
    </div>
  );
}
