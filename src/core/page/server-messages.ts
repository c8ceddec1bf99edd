import { type Block, type Page, pageOf, type TextRange } from "./page.js";

/** Characters within which the first message must show, and within which the others are looked for. */
const OPENING = 3000;
const MOST_SEARCHED = 200_000;
/** With fewer characters than this from its first message on, a page broke off there. */
const LEAST_CONTENT = 40;

/** Every message has one of these, and few pages do. */
const TRACE = /line \d|Line Number: |\(most recent call|Exception\b|database error/;
const PHP_LEVEL =
  "(?:Warning|Notice|Deprecated(?: function)?|Strict (?:Standards|warning)|(?:\\w+ f|F)atal error|Parse error)";
const MESSAGE = new RegExp(
  [
    // phpBB puts the place first.
    /\[phpBB Debug\][^\n]{1,400}?(?=\[phpBB Debug\]|\n)/.source,
    // PHP itself, Drupal and CakePHP; then the table that Xdebug adds.
    `(?:\\( ! \\) )?(?:PHP )?${PHP_LEVEL}(?: \\(\\d+\\))? ?:[^]{1,1500}?` +
      /(?: on line \d+|\(line \d+ of \S+\)\.?|, line \d+\])/.source +
      /(?:\sCall Stack(?:\s(?:#|Time|Memory|Function|Location|[\d.]+|\S+\([^\n]{0,200}?\)|\S+:\d+)(?=\s)){1,400})?/
        .source,
    // CodeIgniter.
    /A PHP Error was encountered[\s\S]{1,800}?Line Number: \d+(?:\sBacktrace:(?:\sFile: \S+\sLine: \d+\sFunction: \S+){1,40})?/
      .source,
    /WordPress database error:? \[[^\n]{1,400}?\](?:\s(?:SELECT|INSERT|UPDATE|DELETE|SHOW) [^\n]{1,2000})?/.source,
    // Classic ASP, Python, and Java or .NET.
    /Microsoft [\w ]{1,60} error '\w{8}'[\s\S]{1,500}?, line \d+/.source,
    /Traceback \(most recent call last\):[\s\S]{1,4000}?\s[\w.]{0,80}(?:Error|Exception): [^\n]{0,200}/.source,
    /\b(?:\w{1,30}\.){1,8}\w{0,60}Exception\b[^\n]{0,300}?(?:\sat [\w.$<>`]{1,200} ?\([^()\n]{0,200}\)(?: in \S+:line \d+)?){1,200}/
      .source,
  ].join("|"),
  "g",
);
/** A message ends in a file of the server's, which "Notice: no trains on line 4" does not. */
const SOURCE_FILE = /\.(?:php\d?|phtml|inc|module|ctp|tpl|asp|py)\b|in Unknown on|Exception|database error/;
const FATAL = /(?:Fatal|Parse) error/;
const ABOUT_ERRORS =
  /\b(?:php|errors?|warnings?|exceptions?|traceback|stack ?trace|deprecated|undefined|debug\w*|fix|fehler\w*|erreur|errore|erro|eroare|chyba|hata)\b|ошибк|błąd|خطا|错误|报错|エラー/i;

export interface ClearedPage {
  /** The same object where nothing was left out. */
  readonly page: Page;
  /** Whether the messages stand in place of the content. */
  readonly isBroken: boolean;
}

/** Leaves out the warnings and stack traces that a server printed into a page. A page about such messages keeps them. */
export function withoutServerMessages(page: Page): ClearedPage {
  const untouched = { page, isBroken: false };
  if (!TRACE.test(page.text.slice(0, OPENING))) return untouched;
  const messages = [...page.text.slice(0, MOST_SEARCHED).matchAll(MESSAGE)]
    .filter(([message]) => SOURCE_FILE.test(message))
    .map(({ 0: message, index }) => ({ start: index, end: index + message.length }));
  const first = messages[0];
  if (!first || ABOUT_ERRORS.test(page.metadata.title)) return untouched;

  const blocks = blocksOutside(page.blocks, messages);
  const shown = blocks.filter(({ role }) => role !== "hidden");
  const textOf = (some: readonly Block[]): string =>
    some.map(({ start, end }) => page.text.slice(start, end)).join("\n");
  const isHtml = page.markup.elementCount > 0;
  // No author begins a page with a message, though the text of a question may.
  const isAbovePage = isHtml && shown.every(({ start }) => start >= first.start);
  if (!isAbovePage && ABOUT_ERRORS.test(textOf(shown.filter(({ role }) => role === "main")))) return untouched;
  const isBroken = textOf(shown.filter(({ start }) => start >= first.start)).length < LEAST_CONTENT;
  // A message pasted as text is the subject.
  if (isBroken && !isHtml && textOf(shown).length < LEAST_CONTENT) return untouched;
  return {
    page: pageOf(page.url, { ...page, blocks }),
    isBroken: isBroken && (isAbovePage || FATAL.test(page.text.slice(first.start))),
  };
}

/** What remains of the blocks without the ranges, which are in order and apart. */
function blocksOutside(blocks: readonly Block[], ranges: readonly TextRange[]): Block[] {
  const kept: Block[] = [];
  let next = 0;
  for (const { start, end, role, heading, element, linkLength } of blocks) {
    for (let from = start; from < end; ) {
      while (next < ranges.length && ranges[next]!.end <= from) next++;
      const range = ranges[next];
      const to = Math.min(end, range?.start ?? end);
      // The space between two messages is no block.
      if (to - from > 1 || to - from === end - start) {
        kept.push({ start: from, end: to, role, heading, element, linkLength: Math.min(linkLength, to - from) });
      }
      from = range?.end ?? end;
    }
  }
  return kept;
}
