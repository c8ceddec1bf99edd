import { useWindowEvent } from "./use-window-event.js";

/** Shortcuts by key. They rest while the user types, and leave Enter to a control that has the focus. */
export function useKeys(shortcuts: Record<string, ((event: KeyboardEvent) => void) | undefined>): void {
  useWindowEvent<KeyboardEvent>("keydown", (event) => {
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (target.closest("input:not([type=checkbox]), textarea, select")) return;
    if (event.key === "Enter" && target.closest("a, button, summary")) return;
    const shortcut = shortcuts[event.key.toLowerCase()] ?? shortcuts[keyByPlace(event.code)];
    if (!shortcut) return;
    event.preventDefault();
    shortcut(event);
  });
}

/** With Shift, or on a Czech or French layout, the top row types no digits. */
function keyByPlace(code: string): string {
  return /^Digit(\d)$/.exec(code)?.[1] ?? "";
}
