import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { loadClassifier } from "../../src/core/model/load-model.js";
import { type ExportOptions, exportDirectory } from "../../src/filter/export-directory.js";
import { isDue } from "../../src/filter/squid/decide.js";
import { parseQuestion } from "../../src/filter/squid/protocol.js";
import { SiteFilter } from "../../src/filter/squid/site-filter.js";
import { classifyAll, RISK_IDS } from "../../src/index.js";
import { resultOf } from "../directory/pages.js";
import { openDirectory } from "../support/databases.js";
import { runCli } from "../support/run-cli.js";
import { scratchFolder } from "../support/scratch-folder.js";

const model = await loadClassifier();
const PIRATE = "Watch the newest cinema movies free in HD, with no sign-up, or download the torrent.";
const PAGES = [
  { url: "https://spins.example/", text: "Play slots and roulette for real money. Deposit now for 50 free spins." },
  { url: "https://helpline.example/", text: "Is gambling harming you? Our helpline offers counselling and treatment." },
  { url: "https://school.example/", text: "Drug advice for pupils: the risks of cannabis, and where to get help." },
  { url: "https://reels.example/", text: PIRATE },
  { url: "https://blogs.example/ann/films", text: PIRATE },
];

async function resultsOf(rows, options = {}) {
  const results = [];
  for await (const result of classifyAll(rows, { model, fetch: false, threads: 1, ...options })) results.push(result);
  return results;
}

async function filled() {
  const folder = scratchFolder();
  const db = join(folder, "sites.db");
  const directory = await openDirectory(db);
  await resultsOf(PAGES, { store: directory });
  const filter = await SiteFilter.open({ db, risks: RISK_IDS, fetch: false, log: () => {} });
  onTestFinished(() => filter.close());
  const ask = async (line: string) => Object.values(await filter.answer(parseQuestion(line).address)).join(" ");
  const exported = async (options: Partial<ExportOptions> = {}) => {
    const output = join(folder, "list");
    await exportDirectory(directory, { format: "adblock", risks: RISK_IDS, output, ...options });
    return readFileSync(output, "utf8").trim().split("\n").slice(1);
  };
  const save = (url: string, topic: string, rest = {}) => directory.save(model, resultOf(url, topic, rest));
  return { db, folder, directory, ask, exported, save };
}

describe("a filter by risks", () => {
  test("blocks offers and lets help through, and one page never blocks its host", async () => {
    const { ask, exported } = await filled();
    expect(await ask("spins.example:443")).toMatch(/^OK spins.example: offers gambling [\d.]+ \(the front page: /);
    expect(await ask("cdn.reels.example:443")).toMatch(/^OK reels.example: offers piracy/);
    expect(await ask("http://blogs.example/ann/films")).toMatch(/^OK .*piracy/);
    for (const host of ["helpline", "school", "blogs"]) expect(await ask(`${host}.example:443`)).toMatch(/^ERR/);
    expect(await exported()).toEqual(["||reels.example^", "||spins.example^"]);
    expect(await exported({ risks: ["piracy"], topics: ["health/mental-health"] })).toEqual([
      "||helpline.example^",
      "||reels.example^",
    ]);
  });

  test("knows a walled site from the table, until its front page is plainly something else", async () => {
    const { ask, exported, save } = await filled();
    await save("https://bet365.com/", "", { status: "blocked" });
    expect(await ask("bet365.com:443")).toMatch(/^OK bet365.com: offers gambling .*bundled table/);
    expect(await exported()).toContain("||bet365.com^");
    await save("https://bet365.com/", "food", { risks: [] });
    expect(await ask("bet365.com:443")).toMatch(/^ERR/);
    expect(await exported()).not.toContain("||bet365.com^");
  });

  test("takes a name's word only where it leaves no doubt", async () => {
    const { ask } = await filled();
    expect(await ask("online-casino-slots-bonus.example")).toMatch(/^OK .*\(its name\)$/);
    expect(await ask("blackjack-farm.example")).toMatch(/^ERR/);
  });

  test("follows a correction: a risk stays only where the new topic fits it", async () => {
    const { directory, ask, exported } = await filled();
    await directory.importHosts("list", { risk: "drugs" }, new Set(["listed.example", "clinic.example"]));
    await directory.correct("spins.example", ["sports/football"]);
    await directory.correct("reels.example", ["entertainment/television"]);
    await directory.correct("legal.reels.example", ["law"]);
    await directory.correct("clinic.example", ["health/mental-health"]);
    await directory.correct("school.example", ["gambling/poker"]);
    const blocked = ["reels", "school", "listed"];
    for (const host of [...blocked, "spins", "legal.reels", "clinic"]) {
      expect(await ask(`${host}.example:443`), host).toMatch(blocked.includes(host) ? /^OK/ : /^ERR/);
    }
    expect(await exported()).toEqual([...blocked.map((host) => `||${host}.example^`), "@@||legal.reels.example^"]);
    const lookup = await directory.lookupWith({});
    expect((await lookup({ url: "reels.example" })).risks).toMatchObject([{ id: "piracy" }]);
    expect(await lookup({ url: "spins.example" })).not.toHaveProperty("risks");
  });

  test("keeps a host's correction from its subdomains, in the helper and in an Adblock list", async () => {
    const { directory, ask, exported } = await filled();
    await directory.correct("www.school.example", ["gambling"]);
    await directory.correct("kids.spins.example", ["education"], "host");
    const rules = (await exported({ risks: ["gambling"] })).filter((rule) => rule !== "||spins.example^");
    const [block, except] = rules.map((rule) => new RegExp(rule.replace(/^(?:@@)?\/|\/$/g, "")));
    expect(rules.map((rule) => rule[0])).toEqual(["/", "@"]);
    const answers = { school: "OK", "www.school": "OK", "a.school": "ERR", "kids.spins": "ERR", "a.kids.spins": "OK" };
    for (const [name, answer] of Object.entries(answers)) {
      expect(await ask(`${name}.example:443`)).toMatch(new RegExp(`^${answer}`));
      for (const address of [`${name}.example`, `https://${name}.example:8443/a`]) {
        const isBlocked = name.endsWith("spins") ? !except.test(address) : block.test(address);
        expect(isBlocked, address).toBe(answer === "OK");
      }
    }
    expect(block.test("https://school.example.org/?from=https://school.example/")).toBe(false);
  });

  test("leaves the subdomains to a site's correction or a list when only their host is cleared", async () => {
    const { directory, ask, exported } = await filled();
    await directory.importHosts("list", { risk: "adult" }, new Set(["listed.example"]));
    for (const site of ["school.example", "both.example"]) await directory.correct(site, ["adult"]);
    await directory.correct("www.both.example", ["adult"]);
    for (const host of ["school.example", "listed.example"]) {
      await directory.correct(host, ["education"], "host");
      expect(await ask(host)).toMatch(/^ERR/);
      expect(await ask(`a.${host}`)).toMatch(/^OK .* offers adult/);
    }
    expect(await exported({ risks: ["adult"] })).toEqual([
      ...["both", "listed", "school"].map((name) => `||${name}.example^`),
      ...["listed", "school"].map((name) => expect.stringMatching(`^@@/.*${name}`)),
    ]);
    expect(await exported({ risks: ["adult"], format: "hosts" })).toEqual([
      "0.0.0.0 both.example",
      "0.0.0.0 www.both.example",
    ]);
  });

  test("goes by the topic of a site that was stored without risks, and has it read again", async () => {
    const { directory, ask, exported, save } = await filled();
    await save("https://old.example/", "gambling/casino");
    expect(await ask("old.example:443")).toMatch(/^OK old.example: offers gambling 0.90/);
    expect(await exported()).toContain("||old.example^");
    const dueAfterADay = async (host: string) => {
      const known = (await directory.lookUp(host))!;
      return isDue({ ...known, site: { ...known.site!, checkedAt: Date.now() - 86_400_000 } }, 1e10, true);
    };
    expect([await dueAfterADay("old.example"), await dueAfterADay("spins.example")]).toEqual([true, false]);
  });

  test("the commands take --risk, and name the risks when one is misspelt", async () => {
    const { db, folder } = await filled();
    await runCli(["export", "--db", db, "--risk", "piracy", "--format", "ut1", "--output", join(folder, "ut1")]);
    expect(readFileSync(join(folder, "ut1/risk-piracy/domains"), "utf8")).toMatch(/\nreels.example\n$/);
    const wrong = await runCli(["squid-helper", "--db", db, "--risk", "guns"]);
    expect(wrong.stderr).toContain("adult, gambling, drugs, weapons, piracy, proxy");
    expect((await runCli(["squid-helper", "--db", db])).stderr).toContain("Add --risk or --topic");
  });
});

test("the table gives an unread page its site's risks, and clears a known library of piracy", async () => {
  const text = "Download free ebooks in EPUB and PDF. Thousands of novels, no registration.";
  const [unread, unknown, library] = await resultsOf([
    { url: "https://bet365.com/" },
    { url: "https://zorblat.example/books/all", text },
    { url: "https://www.gutenberg.org/books/all", text },
  ]);
  expect(unread).toMatchObject({ status: "failed", risks: [{ id: "gambling" }] });
  expect([unknown.risks, library.risks]).toMatchObject([[{ id: "piracy" }], []]);
});
