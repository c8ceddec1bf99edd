import { BANG, DASH, findByte, GREATER_THAN, isSpace, LESS_THAN, SLASH, standsAt } from "./ascii.js";

const END_TAG_OPEN = Buffer.from("</");
const COMMENT_OPEN = Buffer.from("<!--");
const COMMENT_CLOSE = Buffer.from("--");

/** The position after the comment, doctype or other declaration whose `<` is at `start`. */
export function skipDeclaration(bytes: Buffer, start: number): number {
  if (!standsAt(bytes, start, "<!--")) return findByte(bytes, GREATER_THAN, start + 2) + 1;
  // The opening dashes may close it too, as in `<!-->`.
  for (let at = bytes.indexOf(COMMENT_CLOSE, start + 2); at >= 0; at = bytes.indexOf(COMMENT_CLOSE, at)) {
    const firstDash = at;
    do at++;
    while (bytes[at] === DASH);
    if (bytes[at] === GREATER_THAN) return at + 1;
    if (bytes[at] === BANG && bytes[at + 1] === GREATER_THAN && at - Math.max(firstDash, start + 4) >= 2) return at + 2;
  }
  return bytes.length;
}

/** Where the content of a `<script>`, `<title>` or the like ends: at its end tag, or with the bytes. */
export function findRawTextEnd(bytes: Buffer, start: number, name: string): number {
  let at = bytes.indexOf(END_TAG_OPEN, start);
  while (at >= 0 && !isTagName(bytes, at + 2, name)) at = bytes.indexOf(END_TAG_OPEN, at + 2);
  if (at < 0) return bytes.length;
  const hasComment = name === "script" && at > start && bytes.subarray(start, at).includes(COMMENT_OPEN);
  return hasComment ? findCommentedScriptEnd(bytes, start) : at;
}

function isTagName(bytes: Buffer, at: number, name: string): boolean {
  if (!standsAt(bytes, at, name)) return false;
  const next = bytes[at + name.length] ?? 0;
  return next === GREATER_THAN || next === SLASH || isSpace(next);
}

/** Old pages wrap a script in a comment, inside which a written `<script>…</script>` does not end it. */
function findCommentedScriptEnd(bytes: Buffer, start: number): number {
  let inComment = false;
  let inWrittenScript = false;
  for (let at = start; at < bytes.length; at++) {
    if (bytes[at] !== LESS_THAN && bytes[at] !== DASH) continue;
    if (standsAt(bytes, at, "<!--")) {
      inComment = true;
    } else if (standsAt(bytes, at, "-->")) {
      inComment = inWrittenScript = false;
    } else if (standsAt(bytes, at, "</") && isTagName(bytes, at + 2, "script")) {
      if (!inWrittenScript) return at;
      inWrittenScript = false;
    } else if (inComment && standsAt(bytes, at, "<") && isTagName(bytes, at + 1, "script")) {
      inWrittenScript = true;
    }
  }
  return bytes.length;
}
