import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../api/api.js";
import type { CorrectionRequest } from "../api/types.js";
import { useAction } from "../hooks/use-action.js";
import { ErrorNotice } from "./error-notice.js";
import { TopicPicker } from "./topic-picker.js";

interface Props extends Omit<CorrectionRequest, "topics"> {
  onCorrected(): void;
}

/** Corrects a page or a site on the spot. */
export function CorrectButton({ onCorrected, ...target }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  const { run, error } = useAction();
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (isOpen) input.current?.focus();
  }, [isOpen]);

  async function correct(topic: string): Promise<void> {
    await api.correct({ ...target, topics: [topic] });
    setOpen(false);
    onCorrected();
  }

  return (
    <>
      <button type="button" class="button small quiet" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        Change topic<span class="unseen"> of {target.address}</span>
      </button>
      {isOpen && (
        <div class="whole-line stack tight">
          <TopicPicker label="The right topic" inputRef={input} onPick={(topic) => run(() => correct(topic))} />
          <ErrorNotice error={error} />
        </div>
      )}
    </>
  );
}
