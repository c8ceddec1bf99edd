import type { VNode } from "preact";
import { useSession } from "../app/session.js";
import { ErrorNotice } from "../components/error-notice.js";
import { useKeys } from "../hooks/use-keys.js";
import type { Corrector } from "./use-corrector.js";

export function LastCorrection({ corrector: { last, error, undo } }: { corrector: Corrector }): VNode {
  const { topics } = useSession();
  useKeys({ u: undo });
  return (
    <div class="last-correction row">
      <ErrorNotice error={error} />
      <p class="one-line" role="status">
        {last && (
          <>
            Filed under <bdi class="strong">{last.topics.map((id) => topics.nameOf(id)).join(", ")}</bdi>:{" "}
            <bdi class="muted">{last.scope === "site" ? `all of ${last.target}` : last.target}</bdi>
          </>
        )}
      </p>
      {last && (
        <button type="button" class="button small" onClick={undo}>
          Undo <kbd>U</kbd>
        </button>
      )}
    </div>
  );
}
