import { useState } from "preact/hooks";
import { api } from "../api/api.js";
import type { Correction, CorrectionRequest } from "../api/types.js";
import { useAction } from "../hooks/use-action.js";

export interface Corrector {
  /** The newest correction that can still be undone. */
  last: Correction | undefined;
  error: Error | undefined;
  correct(request: CorrectionRequest): void;
  undo(): void;
}

interface Listeners {
  onCorrected(): void;
  /** Gets the id of the page at which the correction was made. */
  onUndone(pageId: number | undefined): void;
}

/** Makes corrections, and undoes them in reverse order. */
export function useCorrector(pageId: number | undefined, { onCorrected, onUndone }: Listeners): Corrector {
  const { run, error } = useAction();
  const [made, setMade] = useState<{ correction: Correction; pageId: number | undefined }[]>([]);
  const last = made.at(-1);

  async function correct(request: CorrectionRequest): Promise<void> {
    const correction = await api.correct(request);
    setMade([...made, { correction, pageId }]);
    onCorrected();
  }

  async function undo(): Promise<void> {
    if (!last) return;
    await api.undoCorrection(last.correction.id);
    setMade(made.slice(0, -1));
    onUndone(last.pageId);
  }

  return { last: last?.correction, error, correct: (request) => run(() => correct(request)), undo: () => run(undo) };
}
