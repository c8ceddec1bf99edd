import type { VNode } from "preact";
import { type DownloadFormat, jobsApi } from "../api/jobs-api.js";
import { saveFile } from "../api/save-file.js";
import type { Job } from "../api/types.js";
import { ErrorNotice } from "../components/error-notice.js";
import { Icon } from "../components/icon.js";
import { useAction } from "../hooks/use-action.js";

interface Props {
  job: Job;
  /** Without its ending. */
  fileName: string;
  isEmpty: boolean;
}

export function Downloads({ job, fileName, isEmpty }: Props): VNode {
  const { run, busy, error } = useAction();
  const isWhole = job.state === "done";

  async function download(format: DownloadFormat): Promise<void> {
    const name = `${fileName}${isWhole ? "" : "-partial"}.${format === "excel-csv" ? "csv" : format}`;
    saveFile(await jobsApi.results(job.id, { format }), name);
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
