import type { VNode } from "preact";
import type { CategorySet } from "../api/categories-api.js";
import { jobsApi } from "../api/jobs-api.js";
import { ErrorNotice } from "../components/error-notice.js";
import { useAction } from "../hooks/use-action.js";
import { isLive } from "../jobs/is-live.js";
import { JobProgress } from "../jobs/job-progress.js";
import { DeleteSet } from "./delete-set.js";
import { omissionsText } from "./set-text.js";

/** Reading the same pages again would end in the same way. */
const FINAL_FAILURES = ["no-text", "too-few-pages", "pages-alike"];

export function ReadingProgress({ set, onChange }: { set: CategorySet; onChange(): void }): VNode {
  const { job } = set;
  const { run, busy, error } = useAction();
  const mayResume = job && !isLive(job) && !FINAL_FAILURES.includes(job.error?.code ?? "");
  return (
    <div class="card stack">
      {job ? <JobProgress job={job} /> : <p>The job that read these pages was deleted before it had finished.</p>}
      <ErrorNotice error={error ?? job?.error} />
      <p class="muted">
        {isLive(job) && "Reading the pages. This goes on if you close the tab. "}
        {job?.error?.code !== "no-text" && omissionsText(set)}
      </p>
      <div class="row">
        {mayResume && (
          <button
            type="button"
            class="button"
            aria-busy={busy}
            onClick={() => run(() => jobsApi.resumeJob(job.id).then(onChange))}
          >
            Resume
          </button>
        )}
        <DeleteSet set={set} />
      </div>
    </div>
  );
}
