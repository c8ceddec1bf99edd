import type { ComponentChildren, VNode } from "preact";
import type { Load } from "../hooks/use-load.js";
import { useSeen } from "../hooks/use-seen.js";

interface Props {
  label: string;
  load: Load<unknown>;
  children: ComponentChildren;
}

/** A list whose entries leave when acted on. Its buttons rest until the entries that moved up could be seen. */
export function SettledList({ label, load, children }: Props): VNode {
  const isSeen = useSeen(load.loading ? undefined : load.value);
  function refuse(event: Event): void {
    if (!isSeen && (event.target as Element).closest("button")) event.stopPropagation();
  }
  return (
    <fieldset aria-disabled={!isSeen} onClickCapture={refuse}>
      <ul class="entries" aria-label={label}>
        {children}
      </ul>
    </fieldset>
  );
}
