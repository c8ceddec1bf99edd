import { DocumentReader } from "../../src/core/model/document-reader.js";
import { buildLanguageProfile } from "../../src/core/text/language-profile.js";

/** Reads as much of a page as the bundled model does. */
export const limitedReader = new DocumentReader(buildLanguageProfile(), {
  enoughText: 4000,
  mainWords: 500,
  otherWords: 100,
});

export function htmlPage(title: string, body: string, head = "") {
  return `<!doctype html><html><head><title>${title}</title>${head}</head><body>${body}</body></html>`;
}
