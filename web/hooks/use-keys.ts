import { useWindowEvent } from "./use-window-event.js";

/** The longest pause between two letters of a word. */
const TYPING_MS = 800;

/** The last key other than those that come between words, wherever the focus was. */
let last: { event: KeyboardEvent; continuesTyping: boolean } | undefined;

/** Shortcuts by key. They rest while the user types, and leave Enter to a control that has the focus. */
export function useKeys(shortcuts: Record<string, ((event: KeyboardEvent) => void) | undefined>): void {
  useWindowEvent<KeyboardEvent>("keydown", (event) => {
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || continuesTyping(event)) return;
    if (target.closest("input:not([type=checkbox], [type=radio]), textarea, select")) return;
    if (event.key === "Enter" && target.closest("a, button, summary")) return;
    const shortcut = shortcuts[event.key.toLowerCase()] ?? shortcuts[keyByPlace(event.code)];
    if (!shortcut) return;
    event.preventDefault();
    shortcut(event);
  });
}

/** Words that are meant for a box go on when it lacks the focus: from a letter that is no shortcut, until a pause. */
function continuesTyping(event: KeyboardEvent): boolean {
  // Every set of shortcuts asks about the same event.
  if (last?.event === event) return last.continuesTyping;
  const continuesTyping = !!last && isTyped(last.event) && event.timeStamp - last.event.timeStamp < TYPING_MS;
  if (![" ", "-", "Shift", "Backspace"].includes(event.key)) last = { event, continuesTyping };
  return continuesTyping;
}

function isTyped({ key, defaultPrevented, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return /^\p{L}$/u.test(key) && !(defaultPrevented || ctrlKey || metaKey);
}

/** With Shift, or on a Czech or French layout, the top row types no digits. */
function keyByPlace(code: string): string {
  return /^Digit(\d)$/.exec(code)?.[1] ?? "";
}
