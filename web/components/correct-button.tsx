import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../api/api.js";
import type { Correction, Coverage } from "../api/types.js";
import { useAction } from "../hooks/use-action.js";
import { useLoad } from "../hooks/use-load.js";
import { ErrorNotice } from "./error-notice.js";
import { Loaded } from "./loaded.js";
import { ScopeChoice } from "./scope-choice.js";
import { TopicPicker } from "./topic-picker.js";
import { useUndoBar } from "./undo-bar.js";

interface Props {
  address: string;
  /** The one that is chosen at first. */
  scope?: Correction["scope"];
  /** For a page without an address that is not stored yet: stores it. */
  keep?(): Promise<void>;
  /** Whether the caller shows the correction with an Undo of its own. */
  hasOwnUndo?: boolean;
  /** Also called when the correction is undone. */
  onCorrected(): void;
}

/** Corrects a page or a site on the spot. */
export function CorrectButton({ hasOwnUndo, onCorrected, ...target }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  const offerUndo = useUndoBar();

  function corrected(correction: Correction): void {
    setOpen(false);
    if (!hasOwnUndo) offerUndo({ correction, onUndone: onCorrected });
    onCorrected();
  }

  return (
    <>
      <button type="button" class="button small quiet" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        Change topic{!target.keep && <span class="unseen"> of {target.address}</span>}
      </button>
      {isOpen && <CorrectionForm {...target} onMade={corrected} />}
    </>
  );
}

type FormProps = Pick<Props, "address" | "scope" | "keep"> & { onMade(correction: Correction): void };

function CorrectionForm({ address, scope: firstScope = "page", keep, onMade }: FormProps): VNode {
  const coverage = useLoad(async (signal): Promise<Coverage[]> => (keep ? [] : api.coverage(address, signal)), address);
  const [scope, setScope] = useState(firstScope);
  const { run, error } = useAction();
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);

  async function correct(topic: string): Promise<void> {
    await keep?.();
    onMade(await api.correct({ address, topics: [topic], scope }));
  }

  return (
    <div class="whole-line stack tight">
      <Loaded load={coverage} label="Finding what a correction would cover…">
        {(choices) =>
          keep ? (
            <p class="muted fine">The correction covers only this page, which is then kept in the directory.</p>
          ) : (
            <ScopeChoice
              choices={choices}
              chosen={choices.find((choice) => choice.scope === scope) ?? choices[0]!}
              onChoose={(choice) => setScope(choice.scope)}
            />
          )
        }
      </Loaded>
      <TopicPicker
        label="The right topic"
        inputRef={input}
        isWaiting={!coverage.value}
        onPick={(topic) => run(() => correct(topic))}
      />
      <ErrorNotice error={error} />
    </div>
  );
}
