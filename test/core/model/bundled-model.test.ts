import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { loadModel } from "../../../src/index.js";

const model = await loadModel();
const rootOf = (id) => id?.split("/")[0];
const example = (name) => readFileSync(new URL(`../../../examples/${name}`, import.meta.url));
const firstTopic = (row) => model.classify(row).topics[0]?.id;

/** Model-written pages that no model was trained on. */
function writtenPages(name) {
  const [header, ...rows] = readFileSync(new URL(`../../fixtures/pages/${name}.tsv`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  return rows.map((cells) => {
    const page = Object.fromEntries(header.map((column, at) => [column, cells[at]]));
    return { ...page, result: model.classify({ html: `<title>${page.title}</title><p>${page.text}` }) };
  });
}
const share = (pages, isRight) => pages.filter(isRight).length / pages.length;

describe("the accuracy floor", () => {
  const children = writtenPages("children");

  it("reaches each of the 185 children, nearly always as the first topic", () => {
    const topThree = ({ title, text }) => model.classify({ title, text }, { top: 3 }).topics.map(({ id }) => id);
    const reached = new Set(children.filter((page) => topThree(page).includes(page.topic)).map(({ topic }) => topic));
    expect([...reached].sort()).toEqual(model.labels.filter((id) => id.includes("/")).sort());
    expect(reached.size).toBe(185);
    expect(share(children, ({ topic, result }) => result.topics[0]?.id === topic)).toBeGreaterThan(0.94);
  });

  it("holds in 25 other languages", () => {
    const pages = writtenPages("languages");
    expect(share(pages, ({ topic, result }) => rootOf(result.topics[0]?.id) === rootOf(topic))).toBeGreaterThan(0.9);
    expect(share(pages, ({ language, result }) => result.language === language)).toBeGreaterThan(0.95);
  });

  it("tells adult pages from health, sex education and other near misses", () => {
    const pages = writtenPages("adult");
    const called = (wanted) =>
      pages.filter(({ adult, result }) => adult === wanted && result.topics.some(({ id }) => rootOf(id) === "adult"));
    expect(called("yes").length).toBeGreaterThanOrEqual(27);
    // Pages about pornography, such as news of a law on it, are the false alarms that remain.
    expect(called("no").length).toBeLessThanOrEqual(2);
    expect(called("no").filter(({ title, text }) => !/porn/i.test(title + text))).toEqual([]);
  });
});

it("gives the topic, title and language of a page saved in windows-1250", () => {
  expect(model.classify({ html: example("hypoteka.html") })).toMatchObject({
    status: "ok",
    language: "cs",
    title: "Hypotéka na bydlení s úrokem, který se nemění",
    topics: [{ id: "finance/loans", name: "Finance > Loans" }],
    model: "general-4",
  });
});

it("reads Romanian alike with commas, cedillas or no diacritics", () => {
  const text = "Studenții își susțin lucrările de licență în sesiunea de vară a facultății";
  const spellings = [text.replaceAll("ș", "ş").replaceAll("ț", "ţ"), text.normalize("NFD").replace(/\p{M}/gu, "")];
  expect(firstTopic({ text })).toBe("education/universities");
  for (const spelling of spellings)
    expect(model.classify({ text: spelling }).topics).toEqual(model.classify({ text }).topics);
});

it.each([
  ["universitate", "education"],
  ["Eu dau licenta", "education"],
  ["cheap flights", "travel"],
  ["Best things to do in Lisbon", "travel"],
  ["Hundefutterschüssel", "animals"],
  ["ипотека", "finance"],
  ["足球", "sports"],
  ["constructor prototype javascript __proto__", "technology"],
])("classifies the query %s", (text, root) => {
  expect(rootOf(firstTopic({ text }))).toBe(root);
});

it.each(["", "<html></html>", "<p>xkqj wvzpt qqrrfg hjklmnb zzxcvq plmqwk vbnmxz"])(
  "calls %j empty rather than guess",
  (html) => {
    expect(model.classify({ html })).toMatchObject({ status: "empty", topics: [] });
  },
);

it("lets the article decide, not a longer cookie dialog", () => {
  const dialog = `<div id="consent">${"<p>Our partners process personal data under privacy law and legal contracts.".repeat(30)}</div>`;
  expect(firstTopic({ html: `${dialog}<aside>${example("telescope.html")}</aside>` })).toBe("science/space");
});

it("classifies a front page that is all menus", () => {
  const links = ["Sofas", "Beds", "Wardrobes", "Dining tables", "Rugs", "Lamps"].map(
    (name) => `<li><a href=/x>${name}</a>`,
  );
  expect(firstTopic({ html: `<nav><ul>${links.join("")}</ul></nav>` })).toBe("home/furniture-decor");
});

it.each([
  ["th", "food", "ร้านอาหารของเราเปิดทุกวัน มีก๋วยเตี๋ยวและข้าวผัด"],
  ["he", "finance", "הבנק העלה את הריבית על המשכנתאות ועל ההלוואות"],
  ["sw", "sports", "Mshambuliaji alifunga mabao mawili katika mechi ya jana usiku"],
  ["ta", "health", "சர்க்கரை நோய்க்கு மருத்துவர் புதிய சிகிச்சையை பரிந்துரைத்தார்"],
  ["en", "finance", "Fed holds rates steady as bond yields fall"],
])("reads a sentence in %s", (language, root, text) => {
  const result = model.classify({ text });
  expect([result.language, rootOf(result.topics[0]?.id)]).toEqual([language, root]);
});

it("knows a page of prices", () => {
  const html =
    "<title>Preise – Acme</title><h1>Preise</h1><p>Klein<p>5 € pro Monat<p>Groß<p>15 € pro Monat<p>Jetzt starten";
  expect(model.classify({ url: "https://acme.de/preise", html }).kind.id).toBe("pricing");
});

it.each([
  '<meta name="rating" content="RTA-5042-1996-1400-1577-RTA"><title>Garden roses</title><p>Prune roses in spring.',
  '<meta name="RATING" content="adult"><button>Enter</button>',
])("calls a page adult that says it is", (html) => {
  expect(rootOf(firstTopic({ html }))).toBe("adult");
});

it("gives two topics to a page of two subjects", () => {
  const text = "Tennis racket, serve and backhand. Mortgage lender, loan and interest rate.";
  expect(
    model
      .classify({ text })
      .topics.map(({ id }) => rootOf(id))
      .sort(),
  ).toEqual(["finance", "sports"]);
});

it("answers with the root where no child stands out", () => {
  expect(firstTopic({ text: "Sports results: teams, coaches, referees and championships" })).toBe("sports");
});

it("explains with the words as they stand on the page", () => {
  const { evidence } = model.classify({ html: example("hypoteka.html") }, { explain: true });
  expect(evidence).toContainEqual({
    text: "Hypotéka",
    section: "title",
    topic: "finance/loans",
    weight: expect.any(Number),
  });
  expect(model.classify({ text: "今晚的世界杯决赛" }, { explain: true }).evidence[0].text).toBe("世界杯");
});

it("tells the topic of a long text by its opening", () => {
  const opening = "The striker scored twice and the goalkeeper saved a penalty in the derby. ".repeat(18);
  const { topics, evidence } = model.classify({ text: `${opening}Mortgage lender loan` }, { explain: true });
  expect(topics).toEqual(model.classify({ text: `${opening}Roast garlic soup` }).topics);
  expect(evidence.map(({ text }) => text)).toContain("goalkeeper");
});

it("gives IAB ids and names in other languages", () => {
  const [topic] = model.classify({ html: example("telescope.html") }, { iab: true, names: "ro" }).topics;
  expect(topic).toMatchObject({ name: expect.stringMatching(/^Știință > /), iab: { v3: ["472"], v1: ["IAB15-7"] } });
  expect(() => model.classify({ text: "tennis" }, { names: "xx" })).toThrow(/en, ro, es, cs, fa/);
});

it("gives the same result after a different page", () => {
  const first = model.classify({ html: example("cozonac.html") }, { explain: true, top: 5 });
  model.classify({ html: example("telescope.html") });
  expect(model.classify({ html: example("cozonac.html") }, { explain: true, top: 5 })).toEqual(first);
});

it("cuts a page at the size limit, with a warning", () => {
  const html = Buffer.concat([example("telescope.html"), Buffer.alloc(10_000_000, " ")]);
  expect(model.classify({ html })).toMatchObject({ status: "ok", warnings: ["truncated"] });
});

it("refuses a row with only a URL, or of the wrong type", () => {
  expect(() => model.classify({ url: "https://example.org/" })).toThrow(
    expect.objectContaining({ code: "no-content" }),
  );
  expect(() => model.classify({ html: 7 })).toThrow(expect.objectContaining({ code: "bad-row" }));
});

it("is at most 45 MB", () => {
  expect(model.toBytes().length).toBeLessThanOrEqual(45_000_000);
});

it("gives no kind for a name that tells a subject", () => {
  const kindOf = (path, title, text) =>
    model.classify({ url: `https://optic.example${path}`, html: `<title>${title}</title><h1>${title}</h1><p>${text}` })
      .kind?.id;
  expect(
    kindOf("/contact-lenses", "Contact lenses", "Soft lenses suit most eyes. Take them out before you swim."),
  ).not.toBe("contact");
  expect(
    kindOf("/about-diabetes", "About diabetes", "With diabetes, blood sugar is too high. Insulin treats it."),
  ).not.toBe("about");
  expect(kindOf("/contact", "Contact", "Questions on contact lenses? Call our opticians on 555 0100.")).toBe("contact");
});
