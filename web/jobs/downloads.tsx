import type { VNode } from "preact";
import { type DownloadFormat, jobsApi } from "../api/jobs-api.js";
import type { Job } from "../api/types.js";
import { ErrorNotice } from "../components/error-notice.js";
import { Icon } from "../components/icon.js";
import { useAction } from "../hooks/use-action.js";

const KEEP_BLOB_MS = 60_000;

interface Props {
  job: Job;
  /** Without its ending. */
  fileName: string;
  isEmpty: boolean;
}

export function Downloads({ job, fileName, isEmpty }: Props): VNode {
  const { run, busy, error } = useAction();
  const isWhole = job.state === "done";

  /** A plain link could not carry the token. */
  async function download(format: DownloadFormat): Promise<void> {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await jobsApi.results(job.id, { format }));
    link.download = `${fileName}${isWhole ? "" : "-partial"}.${format === "excel-csv" ? "csv" : format}`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), KEEP_BLOB_MS);
  }

  return (
    <>
      <button
        type="button"
        class={isWhole ? "button primary" : "button"}
        aria-busy={busy}
        disabled={isEmpty}
        onClick={() => run(() => download("xlsx"))}
      >
        <Icon name="download" />
        {isWhole ? "Download for Excel" : "Download for Excel so far"}
      </button>
      <button type="button" class="button" disabled={isEmpty} onClick={() => run(() => download("excel-csv"))}>
        <span class="unseen">Download </span>CSV
      </button>
      <button type="button" class="button" disabled={isEmpty} onClick={() => run(() => download("jsonl"))}>
        <span class="unseen">Download </span>JSON Lines
      </button>
      <ErrorNotice error={error} />
    </>
  );
}
