import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { bundledTagger, TAGGED_LANGUAGES, taggerFile } from "../../../src/core/annotate/bundled-tagger.js";
import { TAGS, Tagger } from "../../../src/core/annotate/tagger.js";
import { packageFile } from "../../../src/package-file.js";
import { documentOf } from "../../support/training-pages.js";

function tagsOf(language: string, text: string) {
  const { words } = documentOf(text);
  return Array.from(bundledTagger(language)!.tag(words, { first: 0, end: words.count }), (tag) => TAGS[tag]).join(" ");
}

test.each([
  ["ro", "Eu dau licenta", "PRON VERB NOUN"],
  ["ro", "Studenții citesc cărți vechi în bibliotecă.", "NOUN VERB NOUN ADJ ADP NOUN"],
  ["ro", "Studenţii citesc cărţi vechi în bibliotecă.", "NOUN VERB NOUN ADJ ADP NOUN"],
  ["ro", "studentii citesc carti vechi in biblioteca", "NOUN VERB NOUN ADJ ADP NOUN"],
  ["en", "She doesn't read old books in London.", "PRON AUX PART VERB ADJ NOUN ADP PROPN"],
  ["es", "Los estudiantes del pueblo compran libros antiguos.", "DET NOUN ADP NOUN VERB NOUN ADJ"],
  ["cs", "Studenti mají staré knihy v knihovně.", "NOUN VERB ADJ NOUN ADP NOUN"],
  ["fa", "من به دانشگاه بزرگ رفتم.", "PRON ADP NOUN ADJ VERB"],
])("the %s tagger tags %j", (language, text, tags) => {
  expect(tagsOf(language, text)).toBe(tags);
});

test("context tells one word's uses apart", () => {
  expect(tagsOf("en", "I will book a room")).toBe("PRON AUX VERB DET NOUN");
  expect(tagsOf("en", "I wrote a book")).toBe("PRON VERB DET NOUN");
});

test("a word never seen is tagged by its ending and its place", () => {
  expect(tagsOf("en", "They glorped the frumious zibblers")).toBe("PRON VERB DET ADJ NOUN");
});

test("other languages have no tagger", () => {
  expect(bundledTagger("de")).toBeUndefined();
});

test("the five taggers together take under 3 MB", () => {
  const bytes = TAGGED_LANGUAGES.reduce((sum, language) => sum + statSync(packageFile(taggerFile(language))).size, 0);
  expect(bytes).toBeLessThan(3e6);
});

test("a tagger from a later release is refused, not misread", () => {
  expect(() => new Tagger({ ...bundledTagger("en")!.state, cuesVersion: 99 })).toThrow(/version 99/);
});
