import type { ComponentChildren, VNode } from "preact";
import { useAction } from "../hooks/use-action.js";
import { ErrorNotice } from "./error-notice.js";

interface Props {
  submitLabel: string;
  /** What it throws is shown above the button. */
  onSubmit(): Promise<void>;
  children: ComponentChildren;
}

export function Form({ submitLabel, onSubmit, children }: Props): VNode {
  const { run, busy, error } = useAction();
  function submit(event: Event): void {
    event.preventDefault();
    void run(onSubmit);
  }
  return (
    <form class="card stack" onSubmit={submit}>
      {children}
      <ErrorNotice error={error} />
      <div>
        <button type="submit" class="button primary" aria-busy={busy}>
          {submitLabel}
        </button>
      </div>
    </form>
  );
}
