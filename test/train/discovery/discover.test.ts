import { describe, expect, it } from "vitest";
import { Random } from "../../../src/core/learners/random.js";
import { packageFile } from "../../../src/package-file.js";
import { readRows } from "../../../src/sources/given-rows.js";
import { discover } from "../../../src/train/discovery/discover.js";
import { train } from "../../../src/train/train.js";
import { MIXED, subjectsOf, textsAbout } from "../../support/discovery-pages.js";

const mixed = textsAbout(MIXED, 20);
const found = await discover(mixed);

const SENTENCES = {
  football: [
    "The striker scored two goals and the team won the football match.",
    "The goalkeeper saved a penalty in the last minute of the cup final.",
    "Der Stürmer schoss zwei Tore, und die Mannschaft gewann das Fußballspiel.",
    "Der Torwart hielt in der letzten Minute des Pokalfinales einen Elfmeter.",
    "El delantero marcó dos goles y el equipo ganó el partido de fútbol.",
    "El portero paró un penalti en el último minuto de la final de copa.",
    "Нападающий забил два гола, и команда выиграла футбольный матч.",
    "前锋打进两球，球队赢得了这场足球比赛。",
  ],
  cooking: [
    "Mix the flour with the butter and the sugar, and bake the cake in the oven.",
    "Fry the onion and the garlic in oil, and simmer the soup with a little salt.",
    "Das Mehl mit der Butter und dem Zucker mischen und den Kuchen im Ofen backen.",
    "Die Zwiebel und den Knoblauch in Öl anbraten und die Suppe mit etwas Salz kochen.",
    "Mezcla la harina con la mantequilla y el azúcar, y hornea el pastel en el horno.",
    "Fríe la cebolla y el ajo en aceite, y cuece la sopa con un poco de sal.",
    "Смешайте муку с маслом и сахаром и выпекайте пирог в духовке.",
    "把面粉、黄油和糖混合，然后在烤箱里烤蛋糕。",
  ],
  banking: [
    "The bank raised the interest on its loans and on the mortgages.",
    "Open a savings account with the bank and get a credit card.",
    "Die Bank hat die Zinsen für ihre Kredite und die Hypotheken erhöht.",
    "Eröffnen Sie ein Sparkonto bei der Bank und erhalten Sie eine Kreditkarte.",
    "El banco subió los intereses de sus préstamos y de las hipotecas.",
    "Abre una cuenta de ahorro en el banco y consigue una tarjeta de crédito.",
    "Банк повысил проценты по своим кредитам и по ипотеке.",
    "银行提高了贷款和房贷的利率。",
  ],
};

describe("discover", () => {
  it("chooses as many groups as there are subjects", () => {
    expect(subjectsOf(found, mixed)).toEqual(["astronomy", "banking", "cooking"]);
    expect(found.outliers.rows).toEqual([]);
  });

  it("gives each group keywords of its own subject, and typical pages", () => {
    for (const { keywords, rows, examples } of found.groups) {
      expect(MIXED[mixed[rows[0] - 1].subject].split(" ")).toEqual(expect.arrayContaining(keywords.slice(0, 5)));
      expect(examples.map(({ row }) => row)).toEqual(rows.slice(0, 5));
      expect(mixed[rows[0] - 1].text).toContain(examples[0].title.replace("…", ""));
    }
  });

  it("names the groups of real pages", async () => {
    const { groups } = await discover(readRows(packageFile("examples/pages")));
    expect(groups.map(({ name }) => name).sort()).toEqual(["Football", "Recipes", "Space", "Tennis"]);
  });

  it("groups by meaning and not by language, with English keywords", async () => {
    const rows = Object.entries(SENTENCES).flatMap(([subject, texts]) => texts.map((text) => ({ subject, text })));
    const discovery = await discover(rows);
    expect(subjectsOf(discovery, rows)).toEqual(["banking", "cooking", "football"]);
    expect(discovery.groups.flatMap(({ keywords }) => keywords.slice(0, 5))).toEqual(
      expect.arrayContaining(["bank", "football"]),
    );
  });

  it("keeps a subject whole when it has many pages in each of two languages", async () => {
    const random = new Random(1);
    const rows = Object.entries(SENTENCES).flatMap(([subject, texts]) =>
      Array.from({ length: 40 }, (_, page) => {
        const words = texts
          .slice(2 * (page % 2), 2 * (page % 2) + 2)
          .join(" ")
          .split(" ");
        return { subject, text: words.filter(() => random.next() < 0.7).join(" ") };
      }),
    );
    expect(subjectsOf(await discover(rows), rows)).toEqual(["banking", "cooking", "football"]);
  });

  it("gives whole words as the keywords of Chinese pages", async () => {
    const subjects = { food: "面粉 黄油 烤箱 蛋糕 食谱 鸡蛋", bank: "银行 贷款 利率 存款 信用 账户" };
    const rows = textsAbout(subjects, 10).map(({ text }) => ({ text: text.replace(/[a-z ,.]/g, "") }));
    const { groups } = await discover(rows, { groups: 2 });
    const words = Object.values(subjects).join(" ").split(" ");
    expect(words).toEqual(expect.arrayContaining(groups.flatMap(({ keywords }) => keywords.slice(0, 3))));
  });

  it("splits a collection on one subject, though every page has the same menu and notice", async () => {
    const recipes = {
      cakes: "cake sponge icing sugar chocolate vanilla frosting cupcake recipe oven",
      soups: "soup broth lentil simmer stock ladle leek celery recipe pot",
      fish: "salmon cod fillet grill prawn tuna lemon seafood recipe pan",
    };
    const notice = "<p>All our recipes are tested in our own kitchen by cooks who love good food.</p>";
    const rows = textsAbout(recipes, 15).map(({ subject, text }, page) => ({
      subject,
      url: `https://recipes.example/${page}`,
      html: `<nav><a href="/">Cakes</a> <a href="/">Soups</a> <a href="/">Fish</a></nav><p>${text}</p>${notice}`,
    }));
    const discovery = await discover(rows);
    expect(subjectsOf(discovery, rows)).toEqual(["cakes", "fish", "soups"]);
    expect(new Set(discovery.groups.map(({ name }) => name)).size).toBe(3);
    expect(discovery.groups.flatMap(({ keywords }) => keywords)).not.toContain("kitchen");
  });

  it("does not group pages by the notices that their sites repeat", async () => {
    const notices = [
      "Visit our hotel by the beach, book a room with a sea view, and ask about flights, tours and car hire.",
      "Our law firm advises on divorce, wills and contracts, and its attorneys will represent you in court.",
    ];
    const rows = mixed.map(({ subject, text }, page) => ({
      subject,
      url: `https://site${page % 2}.example/${page}`,
      html: `<p>${notices[page % 2].repeat(4)}</p><p>${text}</p>`,
    }));
    // The first page of each site cannot be known to repeat anything.
    const known = (group) => ({ rows: group.rows.filter((row) => row > notices.length) });
    const groups = (await discover(rows)).groups.map(known).filter((group) => group.rows.length > 0);
    expect(subjectsOf({ groups }, rows)).toEqual(["astronomy", "banking", "cooking"]);
  });

  it("finds small subjects beside one with most of the pages", async () => {
    const { cooking, ...others } = MIXED;
    const rows = [...textsAbout({ cooking }, 200), ...textsAbout(others, 10)];
    expect(subjectsOf(await discover(rows, { groups: 3 }), rows)).toEqual(["astronomy", "banking", "cooking"]);
  });

  it("sets aside pages on other subjects and random letters", async () => {
    const strays = [
      "The goalkeeper saved a penalty and the striker scored in the football match.",
      "Our dentist treats toothache, fills cavities and fits braces for children.",
      "xqzt vbnmk wrtplk hjgfdq zxcvw qwrtp mnbvx lkjhg pzqxw fghjk",
    ];
    const rows = [...mixed, ...strays.map((text) => ({ text }))];
    const discovery = await discover(rows);
    expect(discovery.outliers.rows).toEqual([61, 62, 63]);
    expect(subjectsOf(discovery, rows)).toEqual(["astronomy", "banking", "cooking"]);
    expect(discovery.yaml).toContain("3 pages set aside");
  });

  it("makes no group of one page's copies, and keeps them together", async () => {
    const rows = [
      ...mixed,
      ...Array.from({ length: 40 }, (_, copy) => ({ ...mixed[0], text: `${mixed[0].text} ${copy}` })),
    ];
    const discovery = await discover(rows);
    expect(subjectsOf(discovery, rows)).toEqual(["astronomy", "banking", "cooking"]);
    expect(discovery.groups[0].rows).toHaveLength(60);
  });

  it.each([2, 7, 30])("gives exactly %i groups when told, all named differently", async (groups) => {
    const discovery = await discover(mixed, { groups });
    const rows = [...discovery.groups, discovery.outliers].flatMap((group) => group.rows);
    expect(new Set(discovery.groups.map(({ name }) => name.toLowerCase())).size).toBe(groups);
    expect(rows.sort((a, b) => a - b)).toEqual(mixed.map((_row, at) => at + 1));
  });

  it("gives the same answer for the same seed", async () => {
    expect(await discover(mixed, { groups: 7, seed: 5 })).toEqual(await discover(mixed, { groups: 7, seed: 5 }));
    expect((await discover(mixed, { seed: 5 })).map).not.toEqual(found.map);
  });

  it("maps each page nearest to one of its own group", () => {
    const gap = (a, b) => (a === b ? 2 : Math.hypot(a.x - b.x, a.y - b.y));
    const nearest = found.map.map((page) => found.map.reduce((a, b) => (gap(page, b) < gap(page, a) ? b : a)));
    expect(nearest.map(({ group }) => group)).toEqual(found.map.map(({ group }) => group));
    expect(Math.max(...found.map.flatMap(({ x, y }) => [x, y]))).toBe(1);
  });

  it("writes a taxonomy whose model puts new pages in their groups", async () => {
    const model = await train([], { taxonomy: found.yaml, fetch: false });
    expect([...model.labels].sort()).toEqual(Object.keys(found.taxonomy).sort());
    for (const { subject, text } of textsAbout(MIXED, 3, 2)) {
      const group = found.groups.find(({ rows }) => mixed[rows[0] - 1].subject === subject);
      expect(model.classify({ text }).topics[0].id).toBe(group.name);
    }
  });

  it("counts the rows without text, and keeps the others' places", async () => {
    const rows = [{ text: "" }, { url: "https://unfetched.example/" }, ...mixed];
    const discovery = await discover(rows, { fetch: false });
    expect(discovery).toMatchObject({ pages: 60, leftOut: { empty: 1, failed: 1 } });
    expect(subjectsOf(discovery, rows)).toEqual(["astronomy", "banking", "cooking"]);
  });

  it("writes no password of an address", async () => {
    const rows = mixed.map(({ text }, page) => ({ text, url: `https://ann:hunter2@site${page}.example/` }));
    expect(JSON.stringify(await discover(rows))).not.toContain("hunter2");
  });

  it("stops at a signal", async () => {
    await expect(discover(mixed, { signal: AbortSignal.abort(new Error("enough")) })).rejects.toThrow("enough");
  });
});

describe("discover refuses", () => {
  const random = new Random(1);
  const letters = () => Array.from({ length: 8 }, () => "bcdfghjklmnpqrstvwxz"[random.below(20)]).join("");
  const times = (count, textOf) => Array.from({ length: count }, (_, page) => ({ text: textOf(page) }));
  const notice = "Welcome to our shop, where you will find the best garden furniture and tools at fair prices.";

  it.each([
    ["no rows", [], {}, "no-pages", "the input has no rows"],
    ["rows without text", times(12, () => " "), {}, "no-pages", "no row has any (12 empty)"],
    ["too few pages", mixed.slice(0, 9), {}, "too-few-pages", "only 9 pages"],
    ["mostly empty rows", [...mixed.slice(0, 3), ...times(20, () => "")], {}, "too-few-pages", "3, beside 20 empty"],
    ["more groups than the pages can fill", mixed, { groups: 31 }, "too-few-pages", "at most 30 groups"],
    ["copies of one page", times(30, () => notice), {}, "pages-alike", "30 pages are all alike"],
    ["one page with a number", times(30, (page) => `${notice} Page ${page}.`), {}, "pages-alike", "all alike"],
    ["one page with a code", times(30, () => `${notice} Order ${letters()}.`), {}, "pages-alike", "all alike"],
    [
      "one site's page with a code",
      times(30, () => `${notice}\n\n${mixed[0].text} ${letters()}`),
      {},
      "pages-alike",
      "all alike",
    ],
    ["copies of three pages", times(30, (page) => mixed[20 * (page % 3)].text), {}, "pages-alike", "only 3 different"],
    [
      "random letters",
      times(30, () =>
        times(9, letters)
          .map(({ text }) => text)
          .join(" "),
      ),
      {},
      "too-few-pages",
      "words of any",
    ],
    ["one group", mixed, { groups: 1 }, "invalid-option", "from 2 to 200"],
  ])("%s", async (_name, rows, options, code, message) => {
    await expect(discover(rows, options)).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
  });
});
