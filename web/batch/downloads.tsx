import type { VNode } from "preact";
import { jobsApi } from "../api/jobs-api.js";
import type { BatchJob } from "../api/types.js";
import { ErrorNotice } from "../components/error-notice.js";
import { Icon } from "../components/icon.js";
import { useAction } from "../hooks/use-action.js";

const KEEP_BLOB_MS = 60_000;

export function Downloads({ job }: { job: BatchJob }): VNode {
  const { run, busy, error } = useAction();
  const isWhole = job.state === "done";

  /** A plain link could not carry the token. */
  async function download(format: string): Promise<void> {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await jobsApi.results(job.id, format));
    link.download = `${job.name.replace(/\.\w+(?:\.gz)?$/, "")}-topics${isWhole ? "" : "-partial"}.${format}`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), KEEP_BLOB_MS);
  }

  return (
    <>
      <button
        type="button"
        class={isWhole ? "button primary" : "button"}
        aria-busy={busy}
        disabled={job.done === 0}
        onClick={() => run(() => download("csv"))}
      >
        <Icon name="download" />
        {isWhole ? "Download CSV" : "Download CSV so far"}
      </button>
      <button type="button" class="button" disabled={job.done === 0} onClick={() => run(() => download("jsonl"))}>
        JSON Lines
      </button>
      <ErrorNotice error={error} />
    </>
  );
}
