import type { VNode } from "preact";
import { api, type Subject } from "../api/api.js";
import { checkSize } from "../api/check-size.js";
import { ApiError } from "../api/request.js";
import { withQuery } from "../api/with-query.js";
import { useSession } from "../app/session.js";
import { CorrectionNote } from "../components/correction-note.js";
import { Loaded } from "../components/loaded.js";
import { Notice } from "../components/notice.js";
import { PageSheet } from "../components/page-sheet.js";
import { useLoad } from "../hooks/use-load.js";
import { KeepActions } from "./keep-actions.js";
import { Verdict } from "./verdict.js";

const SHOWN_TOPICS = 5;

/** Classifies its subject, and shows the result beside the page's text. */
export function Answer({ subject }: { subject: Subject }): VNode {
  const { server, topics } = useSession();
  const explanation = useLoad(async (signal) => {
    if (subject instanceof File) checkSize(subject, server.details?.limits.pageBodyBytes);
    return api.explain(subject, { top: SHOWN_TOPICS, model: topics.model }, signal);
  });

  if (explanation.error instanceof ApiError && explanation.error.code === "several-rows") {
    return (
      <Notice tone="warning">
        <p>
          This file holds several rows. Classify them all as a{" "}
          <a href={withQuery("/batch", { model: topics.model })}>batch</a>.
        </p>
      </Notice>
    );
  }
  return (
    <Loaded load={explanation} keepsValue label={"url" in subject ? "Fetching the page…" : "Reading…"}>
      {({ result, page, correction, storedAs }) => (
        <div class={page ? "split" : undefined}>
          <Verdict result={result}>
            {correction && !explanation.loading && (
              <CorrectionNote correction={correction} onUndone={explanation.reload} />
            )}
            {!topics.model && ["ok", "unsure"].includes(result.status) && (
              <KeepActions subject={subject} url={result.url} storedAs={storedAs} onCorrected={explanation.reload} />
            )}
          </Verdict>
          {page && <PageSheet page={page} result={result} />}
        </div>
      )}
    </Loaded>
  );
}
