import { withoutCredentials } from "../credentials.js";
import { utf8Bytes } from "../platform.js";
import type { InputRow } from "../row.js";
import { MAX_METADATA_BYTES, MAX_PAGE_BYTES, MOST_SCANNED_BYTES } from "./limits.js";
import { Markup } from "./markup.js";
import { collapseSpace, emptyMetadata } from "./metadata-reader.js";
import { type Block, type Page, pageOf } from "./page.js";
import { promoteContent } from "./promote-content.js";
import { type ScannedHtml, scanHtml, scanRest } from "./scan-html.js";
import { toUtf8 } from "./to-utf8.js";

export interface ReadOptions {
  /** The Content-Type header, for its charset. */
  contentType?: string;
  /** The page is cut here; 10 MB by default. */
  maxBytes?: number;
  /** Reading stops once the main content has this many characters; by default it goes to the end. */
  enoughText?: number;
}

export const UTF8_MARK: Uint8Array = utf8Bytes("\ufeff");

const LINE = /[^\r\n]+/g;
/** What a cut leaves of an emoji. */
const HALF_A_CHARACTER = /[\ud800-\udbff]$/;

/** Reads a row's `html`, or else its `text`. A row's `title` replaces the page's own. */
export function readPage(row: InputRow, options: ReadOptions = {}): Page {
  return readInOnePass(row, options, false)[0]!;
}

/** The page as `readPage` gives it, and then the page read to its end, both from one pass over the HTML. */
export function readPageAndWhole(row: InputRow, options: ReadOptions): Page[] {
  return readInOnePass(row, options, true);
}

function readInOnePass(row: InputRow, options: ReadOptions, withWhole: boolean): Page[] {
  const { maxBytes = MAX_PAGE_BYTES, enoughText = Number.POSITIVE_INFINITY } = options;
  const { html, text = "" } = row;
  let contents: ScannedHtml[];
  let truncated: boolean;
  if (html?.length) {
    const bytes = typeof html === "string" ? utf8Bytes(html.slice(0, maxBytes + 1)) : html;
    truncated = bytes.length > maxBytes;
    const kept = truncated ? bytes.subarray(0, maxBytes) : bytes;
    const utf8 = typeof html === "string" ? kept : toUtf8(kept, options.contentType);
    const marked = UTF8_MARK.every((byte, at) => utf8[at] === byte);
    const source = marked ? utf8.subarray(UTF8_MARK.length) : utf8;
    contents = [scanHtml(source, enoughText), ...(withWhole ? [scanRest(source)] : [])].map(promoteContent);
  } else {
    const kept = text.slice(0, Math.min(maxBytes, MOST_SCANNED_BYTES));
    truncated = kept.length < text.length;
    contents = [enoughText, ...(withWhole ? [Number.POSITIVE_INFINITY] : [])].map((most) => readPlainText(kept, most));
  }
  const url = withoutCredentials(String(row.url ?? ""));
  return contents.map((content) => {
    if (row.title)
      content.metadata.title = collapseSpace(row.title.slice(0, MAX_METADATA_BYTES).replace(HALF_A_CHARACTER, ""));
    return pageOf(url, truncated ? { ...content, truncated } : content);
  });
}

function readPlainText(source: string, enoughText: number): ScannedHtml {
  const blocks: Block[] = [];
  let text = "";
  LINE.lastIndex = 0;
  for (let found = LINE.exec(source); found && text.length < enoughText; found = LINE.exec(source)) {
    const line = collapseSpace(found[0]);
    if (!line) continue;
    blocks.push({
      start: text.length,
      end: text.length + line.length,
      role: "main",
      heading: 0,
      element: -1,
      linkLength: 0,
    });
    text += `${line}\n`;
  }
  return { metadata: emptyMetadata(), text, blocks, links: [], emphases: [], markup: Markup.NONE, truncated: false };
}
