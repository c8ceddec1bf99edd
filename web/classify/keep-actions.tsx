import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/api.js";
import { CorrectButton } from "../components/correct-button.js";
import { ErrorNotice } from "../components/error-notice.js";
import { Notice } from "../components/notice.js";
import { directoryLink } from "../directory/directory-link.js";
import { useAction } from "../hooks/use-action.js";

/** Classifying stores nothing; these buttons do. */
export function KeepActions({ url, onCorrected }: { url: string; onCorrected(): void }): VNode {
  const { run, busy, error } = useAction();
  const [keptUnder, setKeptUnder] = useState<string>();

  async function keep(): Promise<void> {
    const { topics, error } = await api.store(url);
    if (!topics[0]) throw new Error(error?.message ?? "This time the page gave no topic.");
    setKeptUnder(topics[0].id);
  }

  return (
    <div class="stack tight">
      <div class="row">
        <button type="button" class="button small" aria-busy={busy} onClick={() => run(keep)}>
          Add to the directory
        </button>
        <CorrectButton address={url} onCorrected={onCorrected} />
      </div>
      <ErrorNotice error={error} />
      {keptUnder && (
        <Notice tone="good">
          <p>
            Added. <a href={directoryLink({ topic: keptUnder, show: "pages" })}>See it in the directory</a>
          </p>
        </Notice>
      )}
    </div>
  );
}
