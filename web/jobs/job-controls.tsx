import type { ComponentChildren, VNode } from "preact";
import { jobsApi } from "../api/jobs-api.js";
import type { Job } from "../api/types.js";
import { navigate } from "../app/navigation.js";
import { ErrorNotice } from "../components/error-notice.js";
import { useAction } from "../hooks/use-action.js";
import { isLive } from "./is-live.js";

interface Props {
  job: Job;
  onChange(): void;
  children?: ComponentChildren;
}

export function JobControls({ job, onChange, children }: Props): VNode {
  // A stop is answered only when the last requests have ended, and must not hold up the other buttons until then.
  const stopping = useAction();
  const { run, busy, error } = useAction();
  const stop = (): Promise<void> => jobsApi.stopJob(job.id).then(onChange);
  const resume = (): Promise<void> => jobsApi.resumeJob(job.id).then(onChange);

  async function remove(): Promise<void> {
    if (!confirm(`Delete this ${job.kind}? Pages that it added to the directory stay there.`)) return;
    await jobsApi.deleteJob(job.id);
    navigate(`/${job.kind}`, { replace: true });
  }

  return (
    <>
      <div class="row">
        {children}
        {job.state !== "done" && (
          <button
            type="button"
            class="button"
            aria-busy={isLive(job) ? stopping.busy : busy}
            onClick={() => (isLive(job) ? stopping.run(stop) : run(resume))}
          >
            {isLive(job) ? "Stop" : "Resume"}
          </button>
        )}
        <button type="button" class="button quiet push" onClick={() => run(remove)}>
          Delete
        </button>
      </div>
      <ErrorNotice error={error ?? stopping.error} />
    </>
  );
}
