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
  const { run, busy, error } = useAction();
  const change = (): Promise<void> => (isLive(job) ? jobsApi.stopJob : jobsApi.resumeJob)(job.id).then(onChange);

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
          <button type="button" class="button" aria-busy={busy} onClick={() => run(change)}>
            {isLive(job) ? "Stop" : "Resume"}
          </button>
        )}
        <button type="button" class="button quiet push" onClick={() => run(remove)}>
          Delete
        </button>
      </div>
      <ErrorNotice error={error} />
    </>
  );
}
