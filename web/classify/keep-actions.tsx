import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, type Subject } from "../api/api.js";
import { CorrectButton } from "../components/correct-button.js";
import { ErrorNotice } from "../components/error-notice.js";
import { Notice } from "../components/notice.js";
import { directoryLink } from "../directory/directory-link.js";
import { useAction } from "../hooks/use-action.js";

interface Props {
  subject: Subject;
  url: string | undefined;
  /** What names a page that has no address. */
  storedAs: string | undefined;
  onCorrected(): void;
}

/** Classifying stores nothing; these buttons do. */
export function KeepActions({ subject, url, storedAs, onCorrected }: Props): VNode {
  const { run, busy, error } = useAction();
  const [kept, setKept] = useState<{ topic: string | undefined }>();

  async function keep(): Promise<void> {
    const { status, topics, error } = (await api.explain(subject, { store: true })).result;
    if (status !== "ok" && status !== "unsure") throw new Error(error?.message ?? "This time the page was not read.");
    setKept({ topic: topics.find(({ runnerUp }) => !runnerUp)?.id });
  }

  function corrected(): void {
    // Its link would lead to the topic that the page has just left.
    setKept(undefined);
    onCorrected();
  }

  return (
    <div class="stack tight">
      <div class="row">
        <button type="button" class="button small" aria-busy={busy} onClick={() => run(keep)}>
          Add to the directory
        </button>
        <CorrectButton
          address={storedAs ?? url ?? ""}
          keep={storedAs ? keep : undefined}
          hasOwnUndo
          onCorrected={corrected}
        />
      </div>
      <ErrorNotice error={error} />
      {kept && (
        <Notice tone="good">
          <p>
            Added.{" "}
            {kept.topic ? (
              <a href={directoryLink({ topic: kept.topic, show: "pages" })}>See it in the directory</a>
            ) : (
              <a href="/review">Give it a topic in Review</a>
            )}
          </p>
        </Notice>
      )}
    </div>
  );
}
