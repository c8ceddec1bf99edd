import { UsageError } from "../errors.js";
import type { Document } from "../features/document.js";
import type { InputRow } from "../input-row.js";
import { LanguageDetector } from "../page/language-detector.js";
import { pageStatus } from "../page/page-status.js";
import { readWords } from "../page/page-words.js";
import { readPage } from "../page/read-page.js";
import type { Status } from "../result.js";
import type { LanguageProfile } from "../text/language-profile.js";
import type { PageContext } from "./page-context.js";

/** How much of a page a model reads; without a limit, all of it. */
export type ReadingLimits = {
  /** Characters of main content after which the rest of the HTML is not scanned. */
  readonly enoughText?: number;
  readonly mainWords?: number;
  readonly otherWords?: number;
};

export interface Reading {
  readonly document: Document;
  readonly status: Status;
  readonly warnings: string[];
}

/** The one way from a row to what features see, in training and in prediction. */
export class DocumentReader {
  private readonly detector: LanguageDetector;

  constructor(
    languages: LanguageProfile,
    private readonly limits: ReadingLimits = {},
  ) {
    this.detector = new LanguageDetector(languages);
  }

  read(row: InputRow, context: PageContext = {}): Reading {
    checkRow(row);
    const { contentType, maxBytes } = context;
    const page = readPage(row, { contentType, maxBytes, enoughText: this.limits.enoughText });
    const words = readWords(page, this.limits);
    const document = { page, words, language: this.detector.detect(page, words) };
    return { document, status: pageStatus(page, words), warnings: page.truncated ? ["truncated"] : [] };
  }
}

function checkRow(row: InputRow): void {
  if (typeof row !== "object" || row === null) {
    throw new UsageError("bad-row", `A row must be an object, not ${row === null ? "null" : `a ${typeof row}`}.`, {
      value: row,
      remedy: "Pass { html } or { text }, with a url if you have one.",
    });
  }
  for (const field of ["url", "html", "title", "text"] as const) {
    const value = row[field] ?? "";
    if (typeof value === "string" || (field === "html" && value instanceof Uint8Array)) continue;
    throw new UsageError("bad-row", `The row's ${field} is not a string.`, {
      value,
      remedy: field === "html" ? "Pass it as a string or as bytes." : "Pass it as a string.",
    });
  }
  if ((row.html ?? row.text ?? row.title ?? undefined) === undefined) {
    throw new UsageError("no-content", "The row has no html, text or title, and a model never fetches.", {
      value: row.url,
      remedy: "Pass the page's html, or use classifyAll to fetch URLs.",
    });
  }
}
