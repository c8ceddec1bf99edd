import type { ModelDescription } from "../evaluation/describe-model.js";
import { counted, figure, megabytes, tallies, whole } from "../evaluation/figures.js";
import { terminalText } from "../runs/output/text-format.js";
import { headedLines, paragraphs } from "./text-table.js";

const RULES_SHOWN = 40;

export function modelText(model: ModelDescription): string {
  const { training, validation, learner, answers, reading, features, classes, kinds } = model;
  const preset = training?.preset ? `, preset ${training.preset}` : "";
  const hierarchy = answers.flat ? "flat" : `a child with under ${answers.giveWay} of its parent's score gives way`;
  const settings = headedLines([
    ["Model", `${model.name} (id ${model.id}, ${megabytes(model.bytes)})`],
    ["Trained on", training && `${counted(training.pages, "page")}, seed ${training.seed}${preset}`],
    ["Left out", training && tallies(training.leftOut)],
    [
      "Validation",
      validation &&
        `${validation.measure.replace("f1", "F1")} ${figure(validation.score)} on ${counted(validation.rows, "page")}`,
    ],
    ["Learner", `${learner.name}  ${settingsText(learner.options)}`.trim()],
    [
      "Answers",
      `${answers.labels === "one" ? "one label" : "several labels"}, ${answers.hard ? "hard, " : ""}${hierarchy}`,
    ],
    ["Reading", settingsText(reading) || "whole pages"],
    ...features.map(({ kind, prefix, size, options, ...placement }, at): [string, string] => [
      at === 0 ? "Features" : "",
      `${prefix || kind} (${whole(size)})  ${settingsText({ ...placement, ...options })}`,
    ]),
    ["Kinds", kinds.join(", ")],
  ]);
  const classLines = classes.flatMap(({ label, pages, terms }) => [
    pages === null ? label : `${label} (${counted(pages, "page")})`,
    ...(terms.length > 0 ? [`  ${terms.map(({ term }) => term).join(", ")}`] : []),
  ]);
  return paragraphs([settings, classLines.map(terminalText), ruleLines(model.rules)]);
}

function ruleLines(rules: string | null): string[] {
  const lines = rules?.trimEnd().split("\n") ?? [];
  const rest = lines.length - RULES_SHOWN;
  return rest > 0 ? [...lines.slice(0, RULES_SHOWN), `… and ${whole(rest)} more: --rules prints them all.`] : lines;
}

function settingsText(settings: object): string {
  return Object.entries(settings)
    .map(([name, value]) => `${name}=${valueText(value)}`)
    .join(" ");
}

function valueText(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? `[${value.map(valueText).join(" ")}]` : `(${settingsText(value)})`;
}
