import { useRef } from "preact/hooks";
import { useWindowEvent } from "./use-window-event.js";

/** The longest pause between two letters of a word. */
const TYPING_MS = 800;
/** Most words have their second letter by then, and a shortcut that waits so long still feels prompt. */
const NEXT_LETTER_MS = 300;
/** It need not wait: it only opens a box, which takes what follows. */
const BOX_KEY = "t";
const LETTER = /^\p{L}$/u;

/** The last key other than those that come between words, wherever the focus was. */
let last: { event: KeyboardEvent; continuesTyping: boolean } | undefined;

type Shortcuts = Record<string, ((event: KeyboardEvent) => void) | undefined>;

/**
 * Shortcuts by key; one that is undefined is out of use for now. They rest while the user types, and leave Enter to a
 * control that has the focus.
 */
export function useKeys(shortcuts: Shortcuts): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useWindowEvent<KeyboardEvent>("keydown", (event) => {
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || continuesTyping(event)) return;
    if (target.closest("input:not([type=checkbox], [type=radio]), textarea, select")) return;
    if (event.key === "Enter" && target.closest("a, button, summary")) return;
    const key = [event.key.toLowerCase(), keyByPlace(event.code)].find((one) => Object.hasOwn(shortcuts, one));
    if (key === undefined) return;
    event.preventDefault();
    if (!shortcuts[key]) return;
    if (LETTER.test(key) && key !== BOX_KEY) unlessWordFollows(key, () => latest.current[key]?.(event));
    else shortcuts[key](event);
  });
}

/** The "y" of "yoga" is no yes, and only the next key tells. A digit, Enter or the same letter ends the wait. */
function unlessWordFollows(letter: string, act: () => void): void {
  const waiting = new AbortController();
  const timer = setTimeout(settle, NEXT_LETTER_MS);
  function settle(next?: KeyboardEvent): void {
    clearTimeout(timer);
    waiting.abort();
    if (next && isTyped(next) && next.key.toLowerCase() !== letter) last = { event: next, continuesTyping: true };
    else act();
  }
  // It captures, so that the next key's own shortcut finds the view as this one left it.
  addEventListener("keydown", settle, { capture: true, signal: waiting.signal });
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
  return LETTER.test(key) && !(defaultPrevented || ctrlKey || metaKey);
}

/** With Shift, or on a Czech or French layout, the top row types no digits. */
function keyByPlace(code: string): string {
  return /^Digit(\d)$/.exec(code)?.[1] ?? "";
}
