import type { Names } from "./learner.js";
import type { Answer, Condition, RuleList } from "./rule-list.js";

/** Quotes, and whatever could break a line, drive a terminal or reorder the text around it. */
const NEEDS_ESCAPE = /["\\\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\u201c\u201d]/gu;
const PLAIN_LABEL = /^\p{L}[\p{L}\p{M}\p{N}_/-]*$/u;
const KEYWORD = /^(?:if|then|else|otherwise)$/i;

export function printRules(list: RuleList, names: Names): string {
  const condition = ({ term, is, value }: Condition): string => {
    const name = quote(term < 0 ? list.unknownTerms![-1 - term]! : names.features[term]!);
    if (value === 0 && is === ">") return name;
    return value === 0 && is === "<=" ? `not ${name}` : `${name} ${is} ${value}`;
  };
  const answer = ({ label, score }: Answer): string => {
    const name = names.classes[label]!;
    return `${PLAIN_LABEL.test(name) && !KEYWORD.test(name) ? name : quote(name)}${score === 1 ? "" : ` (${score})`}`;
  };
  const lines = list.rules.map(({ when, answers }) => {
    const test = when.map((conditions) => conditions.map(condition).join(" and ")).join(" or ");
    return `if ${test} then ${answers.map(answer).join(", ")}`;
  });
  if (list.otherwise.length > 0) lines.push(`otherwise ${list.otherwise.map(answer).join(", ")}`);
  return `match ${list.match}\n${lines.join("\n")}\n`;
}

export function quote(name: string): string {
  const escaped = name.replace(NEEDS_ESCAPE, (character) =>
    character === '"' || character === "\\"
      ? `\\${character}`
      : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `"${escaped}"`;
}
