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
  /** Gets the `position` at which the correction was made. */
  onUndone(position: number): void;
}

/** Makes corrections, and undoes them in reverse order. */
export function useCorrector(position: number, { onCorrected, onUndone }: Listeners): Corrector {
  const { run, error } = useAction();
  const [made, setMade] = useState<{ correction: Correction; position: number }[]>([]);
  const last = made.at(-1);

  async function correct(request: CorrectionRequest): Promise<void> {
    const correction = await api.correct(request);
    setMade([...made, { correction, position }]);
    onCorrected();
  }

  async function undo(): Promise<void> {
    if (!last) return;
    await api.undoCorrection(last.correction.id);
    setMade(made.slice(0, -1));
    onUndone(last.position);
  }

  return { last: last?.correction, error, correct: (request) => run(() => correct(request)), undo: () => run(undo) };
}
