import type { InspectedBlock, PageInspection } from "../pipeline/inspect-page.js";
import { resultAsText, terminalText } from "../runs/output/text-format.js";

const EXCERPT_LENGTH = 100;
const CLASS_WIDTH = "advertisement".length;

/** A page's result, and then two lines for each block: what it is, and how it begins. */
export function pageText({ result, blocks }: PageInspection): string {
  const numberWidth = String(blocks.length).length;
  const lines = blocks.flatMap((block, index) => [
    `${String(index + 1).padStart(numberWidth)}  ${block.class.padEnd(CLASS_WIDTH)}  ${factsOf(block)}`,
    `${" ".repeat(numberWidth)}  ${excerptOf(block.text)}`,
  ]);
  return `${resultAsText(result, false)}\n${lines.map((line) => `${terminalText(line)}\n`).join("")}`;
}

function factsOf({ words, topics, appearance: look }: InspectedBlock): string {
  const hex = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`;
  return [
    `${words} ${words === 1 ? "word" : "words"}`,
    ...topics.map(({ name, score }) => `${name} ${Math.round(score * 100)}%`),
    look && `${look.width}×${look.height} at ${look.x},${look.y}`,
    look && `${Math.round(look.fontSize)}px ${look.fontFamily}, ${hex(look.colour)} on ${hex(look.background)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function excerptOf(text: string): string {
  const characters = [...text.slice(0, 4 * EXCERPT_LENGTH).replaceAll("\n", " | ")];
  return characters.length > EXCERPT_LENGTH
    ? `${characters.slice(0, EXCERPT_LENGTH - 1).join("")}…`
    : characters.join("");
}
