import { useState } from "preact/hooks";
import { useWindowEvent } from "./use-window-event.js";

/** Takes a file dropped anywhere in the window, and says whether one is being held over it. */
export function useFileDrop(onFile: (file: File) => void): boolean {
  const [isOver, setOver] = useState(false);
  useWindowEvent<DragEvent>("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(true);
  });
  useWindowEvent<DragEvent>("dragleave", (event) => event.relatedTarget || setOver(false));
  useWindowEvent<DragEvent>("drop", (event) => {
    setOver(false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    onFile(file);
  });
  return isOver;
}
