import type { Markup } from "../../page/markup.js";
import type { Page } from "../../page/page.js";
import { TAG_ID_COUNT, tagId } from "../../page/tags.js";
import type { Document } from "../document.js";
import type { TokenSink } from "../tokens/token-source.js";
import { Measure } from "./measure.js";

const MAX_ELEMENTS = 4000;
/** An attribute is slow to read, and a form that is a page's purpose has few fields. */
const MAX_INPUTS = 16;
const MAX_PRICED_TEXT = 5000;
const PARAGRAPH = 160;
const SHORT_LINE = 30;
const INPUT = tagId("input");
export const PRICE = /[$€£¥₹₽]|\d (?:lei|Kč|zł|kr|RON|EUR|USD|تومان|руб)/g;

const TAGS = "h1 h2 h3 article blockquote button code form img li pre select table textarea time"
  .split(" ")
  .map((name) => ({ id: tagId(name), measure: new Measure(name) }));
const PASSWORDS = new Measure("passwords");
const FIELDS = new Measure("fields");
const CHOICES = new Measure("choices");
const PRICES = new Measure("prices");
const MAIN_TEXT = new Measure("main-text");
const PARAGRAPHS = new Measure("paragraphs");
const LINKED_HEADINGS = new Measure("linked-headings");
const SHORT_LINES = new Measure("short-lines");
const PROSE_SHARE = new Measure("prose-fifths");
const LINK_SHARE = new Measure("link-fifths");
const FIRST_HEADING = new Measure("first-heading");

const tagCounts = new Int32Array(TAG_ID_COUNT);

/** Counts of tags, form fields, prices and kinds of block. */
export function addStructureSignals({ page }: Document, sink: TokenSink): void {
  addElements(page.markup, sink);
  addBlocks(page, sink);
  PRICES.addCount(sink, page.text.slice(0, MAX_PRICED_TEXT).match(PRICE)?.length ?? 0);
}

function addElements(markup: Markup, sink: TokenSink): void {
  let [passwords, fields, choices] = [0, 0, 0];
  tagCounts.fill(0);
  for (let element = 0, count = Math.min(markup.elementCount, MAX_ELEMENTS); element < count; element++) {
    const id = markup.tagId(element);
    if (tagCounts[id]!++ >= MAX_INPUTS || id !== INPUT) continue;
    const type = markup.attribute(element, "type")?.toLowerCase() ?? "text";
    if (type === "password") passwords++;
    else if (type === "text" || type === "email" || type === "tel") fields++;
    else if (type === "radio" || type === "checkbox") choices++;
  }
  for (const { id, measure } of TAGS) measure.addCount(sink, tagCounts[id]!);
  PASSWORDS.addLevel(sink, Math.min(passwords, 2), 2);
  FIELDS.addCount(sink, fields);
  CHOICES.addCount(sink, choices);
}

function addBlocks({ blocks }: Page, sink: TokenSink): void {
  let [text, linked, prose, paragraphs, shortLines, linkedHeadings, firstHeading] = [0, 0, 0, 0, 0, 0, 0];
  for (const { role, start, end, heading, linkLength } of blocks) {
    if (role !== "main") continue;
    const length = end - start;
    text += length;
    linked += linkLength;
    if (heading === 1) firstHeading ||= length;
    if (heading > 0 && 2 * linkLength > length) linkedHeadings++;
    if (length < SHORT_LINE) shortLines++;
    if (length - linkLength < PARAGRAPH) continue;
    paragraphs++;
    prose += length;
  }
  MAIN_TEXT.addCount(sink, text >> 7);
  PARAGRAPHS.addCount(sink, paragraphs);
  SHORT_LINES.addCount(sink, shortLines);
  LINKED_HEADINGS.addCount(sink, linkedHeadings);
  FIRST_HEADING.addCount(sink, firstHeading >> 3);
  PROSE_SHARE.addLevel(sink, Math.floor((5 * prose) / (text + 1)), 1.5);
  LINK_SHARE.addLevel(sink, Math.floor((5 * linked) / (text + 1)));
}
