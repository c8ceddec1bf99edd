import type { VNode } from "preact";
import type { ModelJob } from "../api/types.js";
import { Empty } from "../components/empty.js";
import { ErrorNotice } from "../components/error-notice.js";
import { Skeleton } from "../components/skeleton.js";
import { isLive } from "../jobs/is-live.js";
import { JobProgress } from "../jobs/job-progress.js";
import { formatMoment } from "../text/format.js";
import { AdaptationScores } from "./adaptation-scores.js";
import { ChangedPages } from "./changed-pages.js";

/** The latest adaptation or rollback. */
export function ModelChange({ job }: { job: ModelJob | undefined }): VNode {
  if (!job) {
    return (
      <Empty icon="tag" title="Not adapted here yet">
        After adapting, you see the score before and after, on corrections that the model was not shown.
      </Empty>
    );
  }
  const isAdapting = job.kind === "adapt";
  if (isAdapting && !job.adaptation && isLive(job)) return <Skeleton label="Learning the corrections…" />;
  return (
    <section class="card stack">
      <div class="row">
        <h2 class="grow">{isAdapting ? (job.adaptation ? "Latest adaptation" : "Not adapted") : "Rolled back"}</h2>
        <span class="muted fine">{formatMoment(job.createdAt)}</span>
      </div>
      <ErrorNotice error={job.error} />
      {job.adaptation && <AdaptationScores adaptation={job.adaptation} />}
      {job.state !== "done" && job.total !== undefined && (
        <div class="stack tight">
          <h3 class="eyebrow">Judging the stored pages again</h3>
          <JobProgress job={job} />
        </div>
      )}
      {!isLive(job) && job.changed !== undefined && <ChangedPages key={job.id} job={job} />}
    </section>
  );
}
