import type { TargetedEvent, VNode } from "preact";
import { useFileDrop } from "../hooks/use-file-drop.js";
import { Icon } from "./icon.js";

/** Takes a file from the system's dialog, or one dropped anywhere in the window. */
export function FileButton({ onFile }: { onFile(file: File): void }): VNode {
  const isOver = useFileDrop(onFile);
  function choose({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    const file = input.files?.[0];
    if (file) onFile(file);
    // Else choosing the same file again, after editing it, would go unnoticed.
    input.value = "";
  }
  return (
    <>
      <label class="button">
        <Icon name="upload" />
        Choose a file
        <input type="file" class="unseen" onChange={choose} />
      </label>
      {isOver && <div class="drop-veil">Drop the file</div>}
    </>
  );
}
