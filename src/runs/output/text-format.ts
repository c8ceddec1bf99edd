import type { Result, Topic } from "../../core/result.js";
import { withoutRepeats } from "../../core/text/fold.js";

const TITLE_LENGTH = 100;
const EVIDENCE_WORDS = 10;

type Style = (text: string) => string;

/** A result for a person to read: the input, then its topics or what is wrong with it, then the details. */
export function resultAsText(result: Result, colour: boolean): string {
  const style =
    (code: number): Style =>
    (text) =>
      colour ? `\x1b[${code}m${terminalText(text)}\x1b[0m` : terminalText(text);
  const [bold, dim, green, yellow] = [style(1), style(2), style(32), style(33)];
  const { id, url, finalUrl, status, error, title = "", kind, language, warnings } = result;

  const name = [id, url].filter(Boolean).join("  ") || "(unnamed row)";
  const lines = [bold(name) + (finalUrl && finalUrl !== url ? dim(` → ${finalUrl}`) : "")];
  for (const topic of result.topics) {
    lines.push((topic.runnerUp ? dim : green)(`${percent(topic.score)}  ${topic.name}`) + dim(`  ${idsOf(topic)}`));
    const words = withoutRepeats(
      result.evidence?.filter((word) => word.topic === topic.id).map((word) => word.text) ?? [],
    );
    if (words.length > 0) lines.push(terminalText(`      because of: ${words.slice(0, EVIDENCE_WORDS).join(", ")}`));
  }
  if (status === "unsure") lines.push(yellow("unsure: no topic is likely enough"));
  else if (status !== "ok") lines.push(yellow(error ? `${status}: ${error.message} (${error.code})` : status));
  for (const topic of result.siteTopics ?? []) {
    lines.push(terminalText(`the site: ${percent(topic.score).trim()}  ${topic.name}`) + dim(`  ${idsOf(topic)}`));
  }
  for (const risk of result.risks ?? []) lines.push(yellow(`risk: ${percent(risk.score).trim()}  ${risk.id}`));
  const shortTitle = title.length > TITLE_LENGTH ? `${[...title].slice(0, TITLE_LENGTH - 1).join("")}…` : title;
  const details = [shortTitle, kind?.id, language, result.corrected && "corrected", ...warnings].filter(Boolean);
  if (details.length > 0) lines.push(dim(details.join(" · ")));
  return `${lines.join("\n  ")}\n`;
}

function percent(score: number): string {
  return `${Math.round(score * 100) || "<1"}%`.padStart(4);
}

function idsOf({ id, iab }: Topic): string {
  const iabIds = iab ? [...iab.v3, ...iab.v1] : [];
  return iabIds.length > 0 ? `${id}  IAB ${iabIds.join(", ")}` : id;
}

/** Control characters, which can drive a terminal, and the overrides that reorder the rest of a line. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;

/** Outside text as one harmless line. */
export function terminalText(text: string): string {
  return text.replace(UNPRINTABLE, " ");
}
