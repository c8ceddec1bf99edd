import type { VNode } from "preact";
import { api } from "../api/api.js";
import type { Correction } from "../api/types.js";
import { useSession } from "../app/session.js";
import { useAction } from "../hooks/use-action.js";
import { reachOf } from "../text/scopes.js";
import { ErrorNotice } from "./error-notice.js";
import { Notice } from "./notice.js";

export function CorrectionText({ correction }: { correction: Correction }): VNode {
  const { topics } = useSession();
  return (
    <>
      Filed under <bdi class="strong">{correction.topics.map((id) => topics.nameOf(id)).join(", ")}</bdi>:{" "}
      <bdi>{reachOf(correction)}</bdi>
    </>
  );
}

/** A correction, with a button that takes it back. */
export function CorrectionNote({ correction, onUndone }: { correction: Correction; onUndone(): void }): VNode {
  const { run, busy, error } = useAction();
  const undo = (): Promise<void> => api.undoCorrection(correction.id).then(onUndone);
  return (
    <>
      <Notice tone="good">
        <p class="grow">
          <CorrectionText correction={correction} />
        </p>
        <button type="button" class="button small" aria-busy={busy} onClick={() => run(undo)}>
          Undo
        </button>
      </Notice>
      <ErrorNotice error={error} />
    </>
  );
}
