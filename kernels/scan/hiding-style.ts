import { COLON, DASH } from "../../src/core/page/ascii-codes";
import { byteAt, isDigit, isSpace, standsAt } from "./bytes";

const LONGEST_STYLE = 300;

/** Whether a `style` attribute hides its element, makes its text tiny, or moves it far off the screen. */
export function isHidingStyle(start: i32, valueEnd: i32): bool {
  const end = min(valueEnd, start + LONGEST_STYLE);
  for (let colon = start; colon < end; colon++) {
    if (byteAt(colon) !== COLON) continue;
    let nameEnd = colon;
    while (nameEnd > start && isSpace(byteAt(nameEnd - 1))) nameEnd--;
    let value = colon + 1;
    while (value < end && isSpace(byteAt(value))) value++;
    if (hides(start, nameEnd, value, end)) return true;
  }
  return false;
}

function hides(start: i32, nameEnd: i32, value: i32, end: i32): bool {
  if (standsAt(value, end, "none")) return endsWith(start, nameEnd, "display");
  if (standsAt(value, end, "hidden")) return endsWith(start, nameEnd, "visibility");
  if (standsAt(value, end, "0px") || standsAt(value, end, "1px")) return endsWith(start, nameEnd, "font-size");
  if (byteAt(value) !== DASH || value + 5 > end) return false;
  for (let digit = value + 1; digit < value + 5; digit++) if (!isDigit(byteAt(digit))) return false;
  return endsWith(start, nameEnd, "left") || endsWith(start, nameEnd, "top") || endsWith(start, nameEnd, "indent");
}

function endsWith(start: i32, end: i32, text: string): bool {
  return end - text.length >= start && standsAt(end - text.length, end, text);
}
