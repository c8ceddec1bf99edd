import type { VNode } from "preact";
import { Loaded } from "../components/loaded.js";
import { useLoad } from "../hooks/use-load.js";
import { Desk } from "./desk.js";
import { LastCorrection } from "./last-correction.js";
import { loadDeskPage } from "./load-desk.js";
import { useCorrector } from "./use-corrector.js";

/** A stored page that a link names, whatever its place in the queue. */
export function OnePage({ id, onChange }: { id: number; onChange(): void }): VNode {
  const page = useLoad((signal) => loadDeskPage(id, signal));
  function changed(): void {
    page.reload();
    onChange();
  }
  const corrector = useCorrector(id, { onCorrected: changed, onUndone: changed });
  return (
    <>
      <LastCorrection corrector={corrector} />
      <Loaded load={page} keepsValue>
        {(detail) => <Desk page={detail} isStale={page.loading || !!page.error} onCorrect={corrector.correct} />}
      </Loaded>
    </>
  );
}
