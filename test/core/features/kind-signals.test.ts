import { describe, expect, it } from "vitest";
import { loadHead } from "../../../src/core/model/head.js";
import type { InputRow } from "../../../src/core/row.js";
import { htmlPage, limitedReader } from "../../support/read-document.js";
import { trainHead } from "../../support/train-head.js";

const CUES = { contact: "contact us, contacto, تماس با ما", legal: "privacy policy, obchodní podmínky" };
const documentOf = (row: InputRow) => limitedReader.read(row).document;

/** The names of the features that a page has. */
async function signalsOf(signals: string, row: InputRow) {
  const documents = [documentOf(row), documentOf({ text: "other" })];
  const blocks = [{ kind: "kind-signals", prefix: "", options: { signals, cues: CUES, minPages: 1 } }];
  const { features } = await loadHead(await trainHead(documents, [["a"], ["b"]], { blocks, learner: "svm" }), {});
  return Array.from(features.vectorOf(documents[0]!).indices, (feature) => features.nameOf(feature));
}

describe("kind signals", () => {
  it.each(["example.org", "https://www.example.org/en-gb/", "http://example.org/index.php"])(
    "see a front page in %s",
    async (url) => {
      expect(await signalsOf("address", { url, html: "<p>Hello" })).toEqual(["front"]);
    },
  );

  it("take the canonical address where the row has none", async () => {
    const html = '<link rel="canonical" href="https://example.org/blog/2021/05/roses">';
    expect(await signalsOf("address", { html })).toEqual(
      expect.arrayContaining(["dated", "folder=blog", "last=roses"]),
    );
    expect(await signalsOf("address", { html: "<p>Hello" })).toEqual(["unknown"]);
  });

  it("count the marks, prices and times of plain text", async () => {
    const signals = await signalsOf("prose", { text: "Ann wrote at 10:15: is €3 too much? Is it? Tell me." });
    expect(signals).toEqual(expect.arrayContaining(["prices=1+", "times=1+", "exclamations=0+"]));
    expect(signals).not.toContain("questions=0+");
  });

  it("count password fields and prices", async () => {
    const html = "<input type=PASSWORD><input type=password><p>12 lei or €3";
    expect(await signalsOf("structure", { html })).toEqual(expect.arrayContaining(["passwords=2", "prices=2+"]));
  });

  it.each([
    [{ html: htmlPage("Contact us | Acme", "") }, "contact@name"],
    [{ html: "<h1>تماس با ما</h1>" }, "contact@name"],
    [{ html: htmlPage("Why we rewrote our privacy policy today", "") }, "legal@in-name"],
    [{ url: "https://example.cz/obchodni-podminky.html", html: "<p>Text" }, "legal@address"],
    [{ html: "<p>Please contact us soon</p><footer>Privacy policy</footer>" }, "contact@text"],
  ])("give a cue one name in every language, by its place: %j", async (row, name) => {
    expect(await signalsOf("cues", row)).toEqual([name]);
  });
});
