import { BANG, DASH, GREATER_THAN, LESS_THAN, SLASH } from "../../src/core/page/ascii-codes";
import { byteAt, equalTo, findByte, isLetter, isSpace, length, lowerCaseAt, sixteenAt, standsAt } from "./bytes";

/** The position after the comment, doctype or other declaration whose `<` is at `start`. */
export function skipDeclaration(start: i32): i32 {
  if (!opensComment(start)) return findByte(GREATER_THAN, start + 2) + 1;
  // The opening dashes may close it too, as in `<!-->`.
  for (let at = findPair(DASH, DASH, DASH, start + 2); at < length; at = findPair(DASH, DASH, DASH, at)) {
    const firstDash = at;
    while (byteAt(at) === DASH) at++;
    if (byteAt(at) === GREATER_THAN) return at + 1;
    const hasOwnDashes = at - max(firstDash, start + 4) >= 2;
    if (hasOwnDashes && byteAt(at) === BANG && byteAt(at + 1) === GREATER_THAN) return at + 2;
  }
  return length;
}

/**
 * Where the content of a `<script>`, `<title>` or the like ends: at its end tag, or with the page. `name` is where
 * the start tag's name begins.
 */
export function findRawTextEnd(start: i32, name: i32, isScript: bool): i32 {
  let at = findPair(LESS_THAN, SLASH, BANG, start);
  while (at < length && !isEndTag(at, name)) {
    at = findPair(LESS_THAN, SLASH, BANG, isScript && opensComment(at) ? skipScriptComment(at, name) : at + 2);
  }
  return at;
}

/** Old pages wrap a script in a comment, inside which a written `<script>…</script>` does not end it. */
function skipScriptComment(start: i32, name: i32): i32 {
  let inWrittenScript = false;
  for (let at = start; at < length; at++) {
    const bytes = sixteenAt(at);
    const found = i8x16.bitmask(v128.or(equalTo(bytes, LESS_THAN), equalTo(bytes, DASH)));
    at += ctz(found | 0x8000);
    if (byteAt(at) === DASH) {
      if (standsAt(at, length, "-->")) return at;
    } else if (isEndTag(at, name)) {
      if (!inWrittenScript) return at;
      inWrittenScript = false;
    } else if (byteAt(at) === LESS_THAN && repeatsName(at + 1, name)) {
      inWrittenScript = true;
    }
  }
  return length;
}

function opensComment(at: i32): bool {
  return standsAt(at, length, "<!--");
}

function isEndTag(at: i32, name: i32): bool {
  return byteAt(at) === LESS_THAN && byteAt(at + 1) === SLASH && repeatsName(at + 2, name);
}

function repeatsName(start: i32, name: i32): bool {
  let at = start;
  for (let letter = name; isLetter(byteAt(letter)); letter++) {
    if (lowerCaseAt(at++) !== lowerCaseAt(letter)) return false;
  }
  const next = byteAt(at);
  return next === GREATER_THAN || next === SLASH || isSpace(next);
}

/** The position of the next `first` that one of two bytes follows, or the page's length. */
function findPair(first: i32, second: i32, otherSecond: i32, from: i32): i32 {
  for (let at = from; at < length; at += 16) {
    const next = sixteenAt(at + 1);
    const seconds = v128.or(equalTo(next, second), equalTo(next, otherSecond));
    const found = i8x16.bitmask(v128.and(equalTo(sixteenAt(at), first), seconds));
    if (found !== 0) return min(at + ctz(found), length);
  }
  return length;
}
