import { expect, test } from "vitest";
import { DocumentReader } from "../../src/core/model/document-reader.js";
import { buildLanguageProfile } from "../../src/core/text/language-profile.js";
import { TrainingReader } from "../../src/train/training-reader.js";

test("a document that is asked for its language after others were read is the one that prediction sees", () => {
  const rows = ["Acesta este un text în limba română și nu altceva", "This is what the others said of it", "xq"];
  const profile = buildLanguageProfile();
  const readAll = (reader: DocumentReader) => rows.map((text) => reader.read({ text }).document);
  const copies = readAll(new TrainingReader(profile)).map((document) => ({ ...document }));
  expect(copies.map(({ language }) => language)).toEqual(["ro", "en", undefined]);
  expect(copies).toMatchObject(readAll(new DocumentReader(profile)));
});
