import { UsageError } from "../errors.js";
import type { Document } from "../features/document.js";
import { checkSurroundings } from "../features/links/surroundings.js";
import { UNNAMED_LANGUAGE } from "../page/language/spelling-judge.js";
import { LanguageDetector } from "../page/language-detector.js";
import { checkLayout } from "../page/layout.js";
import { type Page, pageOf } from "../page/page.js";
import { pageStatus } from "../page/page-status.js";
import { type PageWords, readWords } from "../page/page-words.js";
import { readPage, readPageAndWhole } from "../page/read-page.js";
import { withoutServerMessages } from "../page/server-messages.js";
import { findStuffing, withoutStuffing } from "../page/spam/find-stuffing.js";
import type { Status } from "../result.js";
import type { InputRow } from "../row.js";
import type { LanguageProfile } from "../text/language-profile.js";
import type { PageContext } from "./model.js";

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
  /** Where asked for: the page to its end, with nothing cleaned away. A model stops once it has read enough. */
  readonly whole?: Page | undefined;
}

interface Content {
  readonly page: Page;
  readonly words: PageWords;
  readonly isSpam: boolean;
  /** Whether a server's messages were left out, and whether the page ends with them. */
  readonly hadMessages: boolean;
  readonly isBroken: boolean;
}

/** How many times further a page is read that has stuffing or a server's messages. */
const NOISE_ALLOWANCE = 50;

/** The one way from a row to what features see, in training and in prediction. */
export class DocumentReader {
  private readonly detector: LanguageDetector;

  constructor(
    languages: LanguageProfile,
    private readonly limits: ReadingLimits = {},
  ) {
    this.detector = new LanguageDetector(languages);
  }

  read(row: InputRow, context: PageContext = {}, withWhole: boolean = false): Reading {
    checkRow(row);
    const { contentType, maxBytes, layout } = context;
    checkSurroundings(context);
    if (layout !== undefined) checkLayout(layout);
    const shown = layout ? { ...row, html: layout.html } : row;
    const { enoughText } = this.limits;
    const options = { contentType, maxBytes, enoughText };
    const [opening, whole] = withWhole ? readPageAndWhole(shown, options) : [readPage(shown, options)];
    let content = this.readContent(opening!);
    const { isSpam, hadMessages } = content;
    // Either may have used up the allowance before the real text began.
    if ((isSpam || hadMessages) && enoughText !== undefined) {
      content = this.readContent(readPage(shown, { ...options, enoughText: enoughText * NOISE_ALLOWANCE }));
    }
    const { page, words, isBroken } = content;
    const document = this.documentOf(page, words, context);
    const warnings = page.truncated || context.truncated ? ["truncated"] : [];
    if (isSpam) warnings.push("spam");
    const found = isBroken ? "error-page" : pageStatus(page, words);
    const status = layout && found === "needs-rendering" ? "empty" : found;
    return { document, status, warnings, whole };
  }

  protected documentOf(page: Page, words: PageWords, { layout, neighbours, siteTopics }: PageContext): Document {
    const detected = this.detector.detect(page, words);
    const hasUnnamedLanguage = detected === UNNAMED_LANGUAGE;
    const language = hasUnnamedLanguage ? undefined : detected;
    return { page, words, language, hasUnnamedLanguage, layout, neighbours, siteTopics };
  }

  private readContent(scanned: Page): Content {
    const { page, isBroken } = withoutServerMessages(scanned);
    const hadMessages = page !== scanned;
    const words = readWords(page, this.limits);
    const stuffing = findStuffing(page, words);
    const { isSpam } = stuffing;
    if (!isSpam && stuffing.fields.length === 0) return { page, words, isSpam, hadMessages, isBroken };
    const cleaned = withoutStuffing(page, stuffing);
    // A stuffed title gives no words, but is still the title that a result reports.
    return {
      page: pageOf(page.url, { ...page, blocks: cleaned.blocks }),
      words: readWords(cleaned, this.limits),
      isSpam,
      hadMessages,
      isBroken,
    };
  }
}

function checkRow(row: InputRow): void {
  if (typeof row !== "object" || row === null) {
    throw new UsageError("bad-row", `A row must be an object, and this is ${row === null ? "null" : typeof row}.`, {
      value: row,
      remedy: "Pass { html } or { text }, with a url if you have one.",
    });
  }
  for (const field of ["url", "html", "title", "text"] as const) {
    const value = row[field] ?? "";
    if (typeof value === "string" || (field === "html" && value instanceof Uint8Array)) continue;
    throw new UsageError("bad-row", `The row's ${field} is not a string.`, {
      value,
      remedy: field === "html" ? "Pass it as a string or a Uint8Array." : "Pass it as a string.",
    });
  }
  if ((row.html ?? row.text ?? row.title ?? undefined) === undefined) {
    throw new UsageError("no-content", "The row has no html, text or title, and a model never fetches.", {
      value: row.url,
      remedy: "Pass the page's html, or use classifyAll to fetch URLs.",
    });
  }
}
