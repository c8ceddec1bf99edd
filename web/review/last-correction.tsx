import type { VNode } from "preact";
import { CorrectionText } from "../components/correction-note.js";
import { ErrorNotice } from "../components/error-notice.js";
import { useKeys } from "../hooks/use-keys.js";
import type { Corrector } from "./use-corrector.js";

export function LastCorrection({ corrector: { last, error, undo } }: { corrector: Corrector }): VNode {
  useKeys({ u: undo });
  return (
    <div class="last-correction row">
      <ErrorNotice error={error} />
      <p class="one-line" role="status">
        {last && <CorrectionText correction={last} />}
      </p>
      {last && (
        <button type="button" class="button small" onClick={undo}>
          Undo <kbd>U</kbd>
        </button>
      )}
    </div>
  );
}
