import { expect, it } from "vitest";
import { DocumentReader } from "../../../src/core/model/document-reader.js";
import { buildLanguageProfile } from "../../../src/core/text/language-profile.js";
import { declaration } from "../../../training/languages/language-texts.js";
import { fitSpellings } from "../../../training/languages/train-languages.js";

const NAMES = { en: "eng", de: "deu_1996", cs: "ces", sk: "slk", ru: "rus", bg: "bul" };
const TRAINED_PART = 8000;
const texts = Object.entries(NAMES).map(([language, name]) => ({ language, text: declaration(name) }));
const spellings = fitSpellings(
  texts.map(({ language, text }) => ({ language, text: text.slice(0, TRAINED_PART) })),
  new Set(Object.keys(NAMES)),
);
const reader = new DocumentReader({ ...buildLanguageProfile(), spellings });

it.each(texts)("tells $language in text that it was not trained on", ({ language, text }) => {
  expect(reader.read({ text: text.slice(TRAINED_PART, TRAINED_PART + 400) }).document.language).toBe(language);
});

it("leaves a word or two to the declared language", () => {
  expect(reader.read({ html: "<p>Kontakt" }).document.language).toBeUndefined();
  expect(reader.read({ html: "<html lang=sk><p>Kontakt" }).document.language).toBe("sk");
});

it("does not pass another language off as one that it knows", () => {
  expect(reader.read({ text: declaration("som") }).document).toMatchObject({
    language: undefined,
    hasUnnamedLanguage: true,
  });
});
