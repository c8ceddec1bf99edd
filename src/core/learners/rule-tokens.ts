import { WebtaxonError } from "../errors.js";
import { quote } from "./rule-list.js";

export interface Token {
  readonly kind: "word" | "quoted" | "symbol";
  readonly text: string;
  readonly line: number;
}

/** Each opening quote, as keyboards and word processors make them, with those that may close it. */
const CLOSERS: ReadonlyMap<string, string> = new Map([
  ['"', '"”'],
  ["“", '”"'],
  ["”", '”"'],
  ["„", '“”"'],
  ["«", "»"],
  ["'", "'’"],
  ["‘", "’'"],
  ["`", "`"],
]);
const SPACE = /[\s\p{Bidi_Control}\u200b]*/uy;
const SYMBOL = /=>|->|>=|<=|==|!=|&&|\|\||[→≥≤<>=(),;!]/y;
const WORD = /(?:[^\s\p{Bidi_Control}→≥≤<>=(),;!"“”-]|-(?!>))+/uy;
const SPELLINGS: ReadonlyMap<string, Omit<Token, "line">> = new Map([
  ...["=>", "->", "→"].map((arrow) => [arrow, { kind: "word", text: "then" }] as const),
  ["&&", { kind: "word", text: "and" }],
  ["||", { kind: "word", text: "or" }],
  ["!", { kind: "word", text: "not" }],
  ["≥", { kind: "symbol", text: ">=" }],
  ["≤", { kind: "symbol", text: "<=" }],
  ["==", { kind: "symbol", text: "=" }],
]);

export function ruleError(line: number, problem: string, remedy: string): WebtaxonError {
  return new WebtaxonError("bad-rule", `Line ${line} of the rules: ${problem}`, { value: line, remedy });
}

/** A user's text as it may stand in a message. */
export function excerpt(text: string): string {
  return quote(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

export function ruleTokens(text: string, line: number): Token[] {
  const tokens: Token[] = [];
  let at = 0;
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    const found = pattern.exec(text)?.[0];
    at += found?.length ?? 0;
    return found;
  };
  for (take(SPACE); at < text.length && text[at] !== "#" && !text.startsWith("//", at); take(SPACE)) {
    const closers = CLOSERS.get(text[at]!);
    if (closers !== undefined) {
      const start = ++at;
      while (at < text.length && !closers.includes(text[at]!)) at += text[at] === "\\" ? 2 : 1;
      if (at >= text.length) {
        throw ruleError(
          line,
          `the quote before ${excerpt(text.slice(start))} is never closed.`,
          "Close it on the same line.",
        );
      }
      tokens.push({ kind: "quoted", text: withoutEscapes(text.slice(start, at++)), line });
      continue;
    }
    const symbol = take(SYMBOL);
    if (symbol === undefined) tokens.push({ kind: "word", text: take(WORD)!, line });
    else tokens.push({ kind: "symbol", text: symbol, line, ...SPELLINGS.get(symbol) });
  }
  return tokens;
}

function withoutEscapes(text: string): string {
  return text.replace(/\\(?:u([\da-f]{4})|([^\p{L}\p{N}]))/giu, (_, code?: string, character?: string): string =>
    code === undefined ? character! : String.fromCharCode(Number.parseInt(code, 16)),
  );
}
