import type { Document } from "../core/features/document.js";
import { DocumentReader } from "../core/model/document-reader.js";
import type { PageContext } from "../core/model/model.js";
import type { Page } from "../core/page/page.js";
import type { PageWords } from "../core/page/page-words.js";

type LateDocument = Document & { readonly detected: () => Document };

/** Shared by all documents, which then have one hidden class; and their own fields, so that a spread keeps them. */
const LATE_FIELDS = { language: lateField("language"), hasUnnamedLanguage: lateField("hasUnnamedLanguage") };

/** Tells a page's language only once something asks for it, which most recipes never do. */
export class TrainingReader extends DocumentReader {
  protected override documentOf(page: Page, words: PageWords, context: PageContext): Document {
    const { layout, neighbours, siteTopics } = context;
    let document: Document | undefined;
    const detected = (): Document => (document ??= super.documentOf(page, words, context));
    return Object.defineProperties(
      { page, words, layout, neighbours, siteTopics, detected },
      LATE_FIELDS,
    ) as LateDocument;
  }
}

function lateField(name: keyof Document): PropertyDescriptor {
  return {
    enumerable: true,
    get(this: LateDocument): unknown {
      return this.detected()[name];
    },
  };
}
