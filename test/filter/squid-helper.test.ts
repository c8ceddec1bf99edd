import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { loadClassifier } from "../../src/core/model/load-model.js";
import { Directory } from "../../src/directory/directory.js";
import { AllowList } from "../../src/filter/squid/allow-list.js";
import { answerSquid } from "../../src/filter/squid/answer-squid.js";
import { parseQuestion } from "../../src/filter/squid/protocol.js";
import { SiteFilter, type SiteFilterOptions } from "../../src/filter/squid/site-filter.js";
import { openPipeline } from "../../src/pipeline/pipeline.js";
import { resultOf, store } from "../directory/pages.js";
import { openDirectory } from "../support/databases.js";
import { cliPath, runCli } from "../support/run-cli.js";
import { pageAbout } from "../support/sample-pages.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { squidProgram, startSquid } from "../support/squid-server.js";
import { until } from "../support/start-cli.js";
import { PRIVATE_HOST, resolverOf } from "../support/test-fetcher.js";
import { redirectTo, startWebServer } from "../support/web-server.js";

async function filledDatabase(folder = scratchFolder()) {
  const db = join(folder, "sites.db");
  const directory = await Directory.open(db);
  await store(directory, "https://casino.example/", "gambling/casino");
  await store(directory, "https://poker.example/", "gambling/poker");
  await store(directory, "https://doubtful.example/", "gambling/poker", "Cards", { score: 0.4 });
  await store(directory, "https://school.example/", "education/schools");
  await store(directory, "https://shared.example/ann/bets", "gambling/poker");
  await directory.close();
  return db;
}

async function openFilter(db: string, options: Partial<SiteFilterOptions> = {}) {
  const filter = await SiteFilter.open({ db, topics: ["gambling"], fetch: false, log: () => {}, ...options });
  onTestFinished(() => filter.close());
  const codes = (...lines: string[]) =>
    Promise.all(lines.map(async (line) => (await filter.answer(parseQuestion(line).address)).code));
  return { filter, codes };
}

describe("sites that it has not read", () => {
  async function builtIn(options: Partial<SiteFilterOptions> = {}) {
    const db = join(scratchFolder(), "sites.db");
    const directory = await openDirectory(db);
    const model = await loadClassifier();
    await directory.useModel(model);
    const { filter, codes } = await openFilter(db, options);
    const ask = async (line: string) => Object.values(await filter.answer(parseQuestion(line).address)).join(" ");
    const save = (url: string, topic: string, rest = {}) => directory.save(model, resultOf(url, topic, rest));
    return { directory, codes, ask, save };
  }

  test("the bundled table answers at once, until the front page says otherwise", async () => {
    const { ask, save } = await builtIn({ unknown: "OK" });
    expect(await ask("www.bet365.com:443")).toMatch(
      /^OK bet365.com: gambling\S* 0.9\d \(the bundled table of sites\)$/,
    );
    expect(await ask("gamcare.org.uk:443")).toMatch(/^ERR gamcare.org.uk: health.*bundled table/);
    for (const status of ["blocked", "unsure"]) {
      await save("https://bet365.com/", "", { status });
      expect(await ask("bet365.com:443")).toMatch(/^OK .*bundled table/);
    }
    await save("https://bet365.com/", "food");
    expect(await ask("bet365.com:443")).toBe("ERR bet365.com: food 0.90 (the front page)");
  });

  test("a name blocks only where it leaves no doubt, and never lets a site through", async () => {
    const { ask, codes } = await builtIn({ minScore: 0.1, topics: ["gambling", "adult"] });
    expect(await ask("online-casino-slots-bonus.example")).toMatch(/^OK \S+ gambling [\d.]+ \(its name\)$/);
    const innocent = ["alphabet-soup", "essex-plumbers", "middlesex-choir", "betty", "blackjack-farm"];
    const asked = [...innocent.map((name) => `${name}.example`), "http://zzqx.example/online-casino-slots-bonus"];
    expect(await codes(...asked)).toEqual(asked.map(() => "ERR"));
    const strict = await builtIn({ unknown: "OK" });
    expect(await strict.ask("primary-school-academy.example")).toMatch(/^OK .*not classified yet/);
  });

  test("an imported list wins over the front page, and a correction over the list", async () => {
    const { directory, ask, save } = await builtIn();
    await save("https://quiet.example/", "food");
    await directory.importHosts("/etc/lists/bets.txt", { topic: "gambling/poker" }, new Set(["quiet.example"]));
    expect(await ask("a.quiet.example:443")).toBe("OK quiet.example: gambling/poker (the list bets.txt)");
    await directory.correct("quiet.example", ["food"]);
    expect(await ask("a.quiet.example:443")).toMatch(/^ERR .*corrected by a person/);
  });

  test("a directory of other topics gets nothing from the table", async () => {
    expect(await (await openFilter(await filledDatabase())).codes("bet365.com")).toEqual(["ERR"]);
  });

  test("an inner page's reason has the words that decided, though only a front page is stored with them", async () => {
    const { directory, ask } = await builtIn();
    const html = "<title>Online casino</title><p>Roulette, blackjack and slots with a welcome bonus and a jackpot";
    const pipeline = await openPipeline({ store: directory });
    await pipeline.classify({ url: "https://front.example/", html });
    await pipeline.classify({ url: "https://shared.example/ann", html });
    await pipeline.classify({ url: "https://shared.example/bob", html }, { explain: true });
    await pipeline.close();
    expect(await ask("front.example")).toMatch(/\(the front page: .*casino/);
    expect((await directory.lookUp("shared.example/ann"))!.page!.words).toBeUndefined();
    const { words } = (await directory.lookUp("shared.example/bob"))!.page!;
    expect(words).toContain("casino");
    expect(await ask("https://shared.example/ann")).toContain(`(the page: ${words!.join(", ")})`);
  });

  test("a reason repeats no word", async () => {
    const { ask, save } = await builtIn();
    const words = ["Casino", "casino", "online casino", "roulette", "CASINO", "jackpot"];
    const evidence = words.map((text) => ({ text, section: "body", topic: "gambling", weight: 1 }));
    await save("https://loud.example/", "gambling", { evidence });
    expect(await ask("loud.example")).toContain("(the front page: Casino, roulette, jackpot)");
  });
});

describe("answers", () => {
  test("every line gets one, in order without channels and under its channel with them", async () => {
    const { filter } = await openFilter(await filledDatabase(), { allowed: new AllowList(["poker.example"]) });
    const output = new PassThrough();
    await answerSquid(
      filter,
      Readable.from(["casino.example:443 -\r\n\npoker.example\n- -\n7 http://new.example/ -"]),
      output,
    );
    const lines = (await text(output.end())).trimEnd().split("\n");
    expect(lines.filter((line) => !line.startsWith("7 "))).toEqual([
      "OK message=casino.example:%20gambling/casino%200.90%20(the%20front%20page)",
      "ERR message=not%20a%20web%20address",
      "ERR message=poker.example:%20on%20the%20allow-list",
      "ERR message=not%20a%20web%20address",
    ]);
    expect(lines).toContain("7 ERR message=new.example:%20not%20classified%20yet");
  });

  test("a site matches however its address is written, and so does a subdomain not yet known", async () => {
    const { codes } = await openFilter(await filledDatabase());
    const spellings = [
      ...["HTTP://WWW.Casino.example./a?b", "https://school.example@casino.example/", "ftp://casino.example:21/x"],
      ...["http%3A%2F%2Fcasino.example%2F", "casino.example%3A443", "live.casino.example:443"],
      `http://casino.example/${"x".repeat(20_000)}`,
    ];
    expect(await codes(...spellings)).toEqual(spellings.map(() => "OK"));
    expect(await codes("notcasino.example", "http://school.example/casino.example")).toEqual(["ERR", "ERR"]);
    expect(parseQuestion("0 %5B2001:db8::1%5D:443 -").address?.url.hostname).toBe("[2001:db8::1]");
  });

  test("one inner page matches alone, and never its host", async () => {
    const { codes } = await openFilter(await filledDatabase());
    const asked = ["http://shared.example/ann/bets", "http://shared.example/bob", "shared.example:443"];
    expect(await codes(...asked)).toEqual(["OK", "ERR", "ERR"]);
  });

  test("the administrator sets the least score and the answer for unknown sites", async () => {
    const db = await filledDatabase();
    const asked = ["doubtful.example", "new.example", "school.example"];
    expect(await (await openFilter(db)).codes(...asked)).toEqual(["ERR", "ERR", "ERR"]);
    expect(await (await openFilter(db, { minScore: 0.3, unknown: "OK" })).codes(...asked)).toEqual(["OK", "OK", "ERR"]);
  });

  test("a correction counts from the next question on", async () => {
    const db = await filledDatabase();
    const [{ codes }, directory] = [await openFilter(db), await openDirectory(db)];
    await directory.correct("casino.example", ["food"]);
    await directory.correct("school.example", ["gambling"]);
    expect(await codes("casino.example:443", "http://a.school.example/x")).toEqual(["ERR", "OK"]);
  });

  test("an allow-list is read as administrators write it, and a folder in it covers only itself", async () => {
    const [file, messages] = [join(scratchFolder(), "allow.txt"), [] as string[]];
    writeFileSync(file, "\ufeff# ours\r\n.A.example\r\n*.b.example\r\n\r\nhttps://c.example/help\r\nno such thing\r\n");
    const list = await AllowList.read([], [file], (message) => messages.push(message));
    const asked = ["x.a.example", "b.example", "c.example/help/me", "c.example/helpers", "c.example"];
    expect(asked.map((address) => list.includes(new URL(`http://${address}`)))).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
    expect(messages).toEqual([expect.stringContaining("line 6")]);
  });

  test("a database that is away or fails gives BH, and the helper goes on when it is back", async () => {
    const folder = scratchFolder();
    const db = join(folder, "sites.db");
    writeFileSync(db, "This is no database.".repeat(20));
    const { codes } = await openFilter(db);
    expect(await codes("casino.example")).toEqual(["BH"]);
    writeFileSync(db, "");
    await filledDatabase(folder);
    await until(async () => (await codes("casino.example"))[0] === "OK");
    await (await openDirectory(db)).write((sql) => sql.schema.alterTable("sites").renameTo("gone").execute());
    expect(await codes("casino.example")).toEqual(["BH"]);
  });

  test("a mistyped topic ends the command at once", async () => {
    const args = ["squid-helper", "--db", await filledDatabase(), "--no-fetch", "--topic", "gambing"];
    expect(await runCli(args)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("gambling") });
  });
});

test("an unknown or stale site's front page is classified in the background, unless it is private", async () => {
  const inside = await startWebServer({ "*": pageAbout("sports") }, { host: PRIVATE_HOST });
  const hop = await startWebServer({ "/": redirectTo(inside.url()) }, { host: "127.0.0.3" });
  const site = await startWebServer({ "/": pageAbout("sports") });
  const db = join(scratchFolder(), "new.db");
  const resolve = resolverOf({ "inside.example": PRIVATE_HOST });
  const fetch = { env: {}, resolve, isPrivate: (ip) => ip === PRIVATE_HOST, privateAddresses: "always" } as const;
  const { codes } = await openFilter(db, { topics: ["sports"], minScore: 0, fetch });
  const asked = [site.url("/reset?token=1"), inside.url(), hop.url(), `inside.example:${inside.port}`];
  expect(await codes(...asked, ...asked)).not.toContain("OK");
  const directory = await openDirectory(db);
  for (const address of asked) await until(async () => (await directory.lookUp(address))?.site);
  expect(await codes(...asked)).toEqual(["OK", "ERR", "ERR", "ERR"]);
  expect([site.paths(), inside.connections]).toEqual([["/robots.txt", "/"], 0]);

  site.routes["/"] = pageAbout("food");
  const eager = await openFilter(db, { topics: ["sports"], minScore: 0, fetch, maxAgeDays: 0 });
  expect(await eager.codes(site.url())).toEqual(["OK"]);
  await until(async () => (await codes(site.url()))[0] === "ERR");
});

function rulesFor(flags: string, concurrency: number) {
  return [
    `external_acl_type webtaxon ipv4 ttl=60 negative_ttl=10 concurrency=${concurrency} children-max=1 queue-size=100 %>ru ${process.execPath} ${cliPath} squid-helper ${flags}`,
    "acl blocked external webtaxon",
    "deny_info ERR_BLOCKED blocked",
    "http_access deny blocked",
    "http_access allow all",
  ];
}

describe.skipIf(!squidProgram)("behind Squid", () => {
  test.each([0, 20])("with concurrency=%i, a site in the topic is denied with its reason", async (concurrency) => {
    const [folder, site] = [scratchFolder(), await startWebServer({ "*": "Welcome" })];
    const flags = `--db ${await filledDatabase(folder)} --topic gambling --no-fetch --allow poker.example`;
    const ask = await startSquid(
      folder,
      ["casino", "poker", "school", "shared"].map((name) => `${name}.example`),
      rulesFor(flags, concurrency),
    );
    const at = (name: string) => `${name}.example:${site.port}`;
    const answers = await Promise.all(
      [
        `http://${at("casino")}/a%20b?c=d`,
        `http://${at("school")}/`,
        `http://${at("poker")}/`,
        at("casino"),
        at("school"),
      ].map(ask),
    );
    expect(answers.map(({ status }) => status)).toEqual([403, 200, 200, 403, 200]);
    expect(answers[0]!.body).toContain("Blocked: casino.example: gambling/casino 0.90 (the front page)");
    expect(site.paths()).toEqual(["/", "/"]);
  });

  test("while the database is broken, only the allow-list gets through", async () => {
    const [folder, site] = [scratchFolder(), await startWebServer({ "*": "Welcome" })];
    writeFileSync(join(folder, "sites.db"), "This is no database.".repeat(20));
    const flags = `--db ${folder}/sites.db --topic gambling --no-fetch --allow school.example`;
    const ask = await startSquid(folder, ["school.example", "shop.example"], rulesFor(flags, 20));
    expect((await ask(`http://shop.example:${site.port}/`)).status).toBe(403);
    expect((await ask(`http://school.example:${site.port}/`)).status).toBe(200);
  });
});
