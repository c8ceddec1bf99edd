import { WebtaxonError } from "../errors.js";
import type { Answer, Comparison, Condition, Rule, RuleList } from "./rule-list.js";
import { excerpt, ruleError, ruleTokens, type Token } from "./rule-tokens.js";

interface WrittenRules {
  readonly match: RuleList["match"];
  readonly rules: readonly Rule<Token>[];
  readonly otherwise: readonly Answer<Token>[];
}

const EXAMPLE = 'Write a rule as: if "goal" and not "bank" then Sports';
const OPPOSITES: ReadonlyMap<string, Comparison | undefined> = new Map([
  [">", "<="],
  [">=", "<"],
  ["<", ">="],
  ["<=", ">"],
  ["=", undefined],
]);
const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?%?$/i;
/** A list's bullet or number, before a rule pasted from a document. */
const BULLET = /^\s*(?:[-*•]|\d+[.):])\s+/;

export function parseRules(text: string): WrittenRules {
  let match: RuleList["match"] | undefined;
  let otherwise: Answer<Token>[] | undefined;
  const rules: Rule<Token>[] = [];
  for (const statement of statementsIn(text)) {
    const first = statement.peek()!;
    if (statement.takeWord("if", "when")) {
      rules.push(readRule(statement));
    } else if (statement.takeWord("otherwise", "else", "default")) {
      if (otherwise) throw ruleError(first.line, 'there is already an "otherwise" line.', "Keep one of them.");
      if (statement.takeWord("if")) rules.push(readRule(statement));
      else otherwise = readAnswers(statement);
    } else if (statement.takeWord("match")) {
      if (match) throw ruleError(first.line, 'there is already a "match" line.', "Keep one of them.");
      match = statement.takeWord("first", "all");
      if (!match || statement.peek()) throw statement.expected('"match first" or "match all"', "Write one of the two.");
    } else {
      throw statement.expected('"if", "otherwise" or "match"', `Start a comment with #. ${EXAMPLE}`);
    }
  }
  if (rules.length === 0 && !otherwise) {
    throw new WebtaxonError("bad-rule", "There are no rules in the text.", { remedy: EXAMPLE });
  }
  return { match: match ?? "first", rules, otherwise: otherwise ?? [] };
}

/** The terms and labels that rules use, as written and in order, from which a model's vocabulary can be built. */
export function ruleVocabulary(text: string): { terms: string[]; classes: string[] } {
  const { rules, otherwise } = parseRules(text);
  const terms = rules.flatMap((rule) => rule.when.flat().map(({ term }) => term.text));
  const classes = [...rules.flatMap((rule) => rule.answers), ...otherwise].map(({ label }) => label.text);
  return { terms: [...new Set(terms)], classes: [...new Set(classes)] };
}

function isWord(token: Token | undefined, ...words: string[]): boolean {
  return token?.kind === "word" && words.includes(token.text.toLowerCase().replace(/:$/, ""));
}

class Statement {
  readonly tokens: Token[] = [];
  #at = 0;

  peek(): Token | undefined {
    return this.tokens[this.#at];
  }

  take(): Token {
    return this.tokens[this.#at++]!;
  }

  takeWord<const Word extends string>(...words: Word[]): Word | undefined {
    const found = words.find((word) => isWord(this.peek(), word));
    if (found) this.#at++;
    return found;
  }

  takeSymbol(symbol: string): boolean {
    const found = this.peek()?.kind === "symbol" && this.peek()!.text === symbol;
    if (found) this.#at++;
    return found;
  }

  expected(what: string, remedy: string = EXAMPLE): WebtaxonError {
    const found = this.peek();
    const problem = `expected ${what}, but ${found ? `found ${excerpt(found.text)}` : "the line ends"}.`;
    return ruleError((found ?? this.tokens.at(-1)!).line, problem, remedy);
  }
}

/** A rule goes on over lines that start or end with a joining word, and ends at an `else`. */
function statementsIn(text: string): Statement[] {
  const statements: Statement[] = [];
  text.split(/\r\n?|\n/).forEach((line, index) => {
    const tokens = ruleTokens(line.replace(BULLET, ""), index + 1);
    // Empty cells that a spreadsheet added, or a programmer's habit.
    while (tokens.at(-1)?.kind === "symbol" && ",;".includes(tokens.at(-1)!.text)) tokens.pop();
    if (tokens.length === 0) return;
    const previous = statements.at(-1)?.tokens.at(-1);
    const goesOn =
      isWord(tokens[0], "and", "or", "then") || isWord(previous, "if", "and", "or", "then", "else", "otherwise");
    if (!previous || !goesOn || isWord(tokens[0], "if", "else", "otherwise")) statements.push(new Statement());
    let isAnswered = false;
    for (const token of tokens) {
      if (isAnswered && isWord(token, "else", "otherwise")) statements.push(new Statement());
      isAnswered = isWord(token, "then") || (isAnswered && !isWord(token, "else", "otherwise"));
      statements.at(-1)!.tokens.push(token);
    }
  });
  return statements;
}

function readRule(statement: Statement): Rule<Token> {
  const when: Condition<Token>[][] = [];
  do {
    const conditions = [readCondition(statement)];
    while (statement.takeWord("and")) conditions.push(readCondition(statement));
    when.push(conditions);
  } while (statement.takeWord("or"));
  const hasComma = statement.takeSymbol(",");
  if (!statement.takeWord("then")) {
    const remedy = 'Join terms with "and" or "or", and write decimals with a point.';
    throw statement.expected('"and", "or" or "then"', hasComma ? remedy : EXAMPLE);
  }
  return { when, answers: readAnswers(statement) };
}

function readCondition(statement: Statement): Condition<Token> {
  const negated = statement.takeWord("not") !== undefined;
  if (statement.peek()?.text === "(" && statement.peek()?.kind === "symbol") {
    throw statement.expected("a term", 'Rules have no brackets: "and" binds tighter than "or".');
  }
  const term = readName(statement, "a term", ["and", "or", "not", "then", "if"]);
  const next = statement.peek();
  if (next?.kind !== "symbol" || !OPPOSITES.has(next.text)) return { term, is: negated ? "<=" : ">", value: 0 };
  const is = negated ? OPPOSITES.get(next.text) : (next.text as Comparison);
  if (is === undefined) throw ruleError(next.line, '"not" cannot go with "=".', "Use < or > instead.");
  statement.take();
  return { term, is, value: readNumber(statement) };
}

function readAnswers(statement: Statement): Answer<Token>[] {
  const answers: Answer<Token>[] = [];
  do {
    const label = readLabel(statement);
    let score = 1;
    if (statement.takeSymbol("(")) {
      score = readNumber(statement);
      if (!statement.takeSymbol(")"))
        throw statement.expected('")"', "Write a score as (0.9), with a point, or as (90%).");
      if (!(score > 0 && score <= 1)) {
        throw ruleError(label.line, `the score ${score} is out of range.`, "Give one above 0, up to 1 (or 100%).");
      }
    }
    answers.push({ label, score });
  } while (statement.takeSymbol(","));
  if (statement.peek()) {
    throw statement.expected(
      "a comma or the end of the rule",
      "Put one rule on a line, and quotes around an unusual label.",
    );
  }
  return answers;
}

/** `Sports > Tennis`, as results show a label, is `Sports/Tennis`. */
function readLabel(statement: Statement): Token {
  const parts: Token[] = [];
  do parts.push(readName(statement, "a label", ["if", "then", "else", "otherwise"]));
  while (statement.takeSymbol(">"));
  const last = parts.at(-1)!;
  const text = parts.map((part) => part.text).join("/");
  if (last.kind === "quoted") return { ...last, text };
  if (/(?:^| )(?:0?\.\d+|0|1|1\.0+|[\d.]{1,8}%)$/.test(text) && (text.includes(" ") || text.includes("."))) {
    const remedy = "Put a score in brackets, as in Sports (0.9), or put the whole label in quotes.";
    throw ruleError(last.line, `${excerpt(text)} ends in what may be a score.`, remedy);
  }
  // The full stop of a rule written as a sentence.
  return { ...last, text: statement.peek() ? text : text.replace(/(?<=[^.])\.$/, "") };
}

/** A quoted name, or bare words up to a keyword. */
function readName(statement: Statement, what: string, keywords: string[]): Token {
  const first = statement.peek();
  if (first?.kind === "quoted" && first.text !== "") return statement.take();
  const words: string[] = [];
  while (statement.peek()?.kind === "word" && !isWord(statement.peek(), ...keywords)) words.push(statement.take().text);
  if (words.length === 0) throw statement.expected(what);
  return { ...first!, text: words.join(" ") };
}

function readNumber(statement: Statement): number {
  const text = statement.peek()?.text ?? "";
  const value = NUMBER.test(text) ? Number.parseFloat(text) / (text.endsWith("%") ? 100 : 1) : Number.NaN;
  if (!Number.isFinite(value)) throw statement.expected("a number", "Write one such as 2, 0.25 or 25%.");
  statement.take();
  // Adding 0 turns −0 into 0, which is how it would be stored and printed.
  return value + 0;
}
