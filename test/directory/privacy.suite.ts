import { existsSync, readFileSync } from "node:fs";
import { sql } from "kysely";
import { expect, test } from "vitest";
import type { Result } from "../../src/core/result.js";
import type { Directory } from "../../src/directory/directory.js";
import { countUnvouched, vouchForPages } from "../../src/directory/upgrade-rows.js";
import type { Provenance } from "../../src/pipeline/page-loader.js";
import type { TestDatabase } from "../support/databases.js";
import { runCli } from "../support/run-cli.js";
import { answering, found, MODEL, resultOf, store } from "./pages.js";

const VISITORS = { audience: "visitors" } as const;

function fetched(directory: Directory, url: string, provenance: Provenance, more: Partial<Result> = {}) {
  const result = resultOf(url, "food", { finalUrl: url, httpStatus: 200, ...more });
  return directory.save(MODEL, result, { row: { text: `soup soup soup of ${more.title ?? url.length}` } }, provenance);
}

async function allText(directory: Directory) {
  const tables = ["pages", "sites", "public_sites", "corrections", "jobs", "job_results", "frontier"];
  const rows = await Promise.all(tables.map((table) => sql`select * from ${sql.table(table)}`.execute(directory.db)));
  return JSON.stringify(rows.map((result) => result.rows));
}

function bytesOf(path: string) {
  return [path, `${path}-wal`].map((file) => (existsSync(file) ? readFileSync(file, "latin1") : "")).join();
}

export function privacyTests(database: TestDatabase) {
  test("private pages take none of a visitor's hits, counts or places in a list", async () => {
    const directory = await database.open();
    const inHand = [
      ...[
        "http://wiki/",
        "http://10.0.0.5/",
        "http://[::1]/",
        "hr.corp/",
        "printer.local/",
        "https://ann:pw@b.example/",
      ],
      ...[
        "c.example/reset?token=abc",
        "c.example/a?apiKey=1",
        "c.example/a?u=ann%40c.example",
        "c.example/a;jsessionid=1",
      ],
      ...["c.example/a?x=9f86d081884c7d659a2f", "c.example/reset/9f86d081884c7d659a2f"],
    ];
    await Promise.all(inHand.map((url, at) => store(directory, url, "food", `soup soup soup ${at}`)));
    await fetched(directory, "https://intranet.example.org/", { isPrivate: true });
    await fetched(directory, "https://members.example.org/", { isPrivate: false, hadCredentials: true });
    await fetched(directory, "https://unknown.example.org/", {});
    await fetched(directory, "https://leads.example.org/", { isPrivate: false }, { finalUrl: "http://sso.corp/" });
    await fetched(directory, "https://dead.example.org/", { isPrivate: false }, { status: "empty", topics: [] });
    await directory.save(MODEL, { ...resultOf("", "food"), url: undefined, id: "diary" }, { row: { text: "soup" } });
    for (const host of ["never.example", "dead.example.org"]) await directory.correct(host, ["food"]);
    await store(directory, "a.example/view?id=12&author=ann", "food", "One word on soup, among many others");

    const options = { ...VISITORS, limit: 1, report: true, topics: ["food"], model: answering("food") };
    expect(await directory.search("soup", options)).toMatchObject({
      hits: [{ url: "a.example/view?id=12&author=ann" }],
      more: false,
      report: { pages: 1, skippedPages: 0, matches: 1, lostMatches: 0 },
    });
    expect(await directory.counts("visitors")).toEqual({ pages: 1, sites: 1 });
    expect((await directory.topicTree("visitors")).find(({ id }) => id === "food")).toMatchObject({
      pages: 1,
      sites: 1,
    });
    expect(await directory.sites("food", {}, "visitors")).toMatchObject({ total: 1, items: [{ host: "a.example" }] });
    expect((await directory.counts()).pages).toBe(inHand.length + 7);
  });

  test("visitors get a site as its public pages show it, and a private copy takes a page from them", async () => {
    const directory = await database.open();
    await fetched(directory, "https://a.example/", { isPrivate: false, hadCredentials: true }, { title: "Payroll" });
    await store(directory, "a.example/club", "sports");
    expect((await directory.sites("food", {}, "visitors")).total).toBe(0);
    const { items } = await directory.sites("sports", {}, "visitors");
    expect(items).toMatchObject([{ host: "a.example", pages: 1 }]);
    expect(JSON.stringify(items)).not.toContain("Payroll");
    await fetched(directory, "https://a.example/club", { isPrivate: true });
    expect(await directory.counts("visitors")).toEqual({ pages: 0, sites: 0 });
  });

  test("a hidden site stays hidden, with its subdomains, its later pages and what leads to it", async () => {
    const address = await database.create();
    const directory = await database.open(address);
    for (const url of ["a.example", "blog.a.example/1", "b.example"])
      await store(directory, url, "food", `soup ${url}`);
    await fetched(directory, "https://short.example/1", { isPrivate: false }, { finalUrl: "https://a.example/x" });
    const hide = (...args: string[]) => runCli(["hide", ...args], { env: { WEBTAXON_DB: address } });
    expect((await hide("https://WWW.a.example/page", "--list")).stdout).toBe("a.example: hidden\na.example\n");
    await store(directory, "a.example/later", "food", "soup later");
    expect(await found(directory, "soup", VISITORS)).toEqual(["b.example"]);
    expect(await directory.counts("visitors")).toEqual({ pages: 1, sites: 1 });
    await directory.hide("a.example", false);
    expect(await directory.counts("visitors")).toEqual(await directory.counts());
  });

  test("a password is not stored, and does not find its page", async () => {
    const directory = await database.open();
    const url = "https://ann:quokka@a.example/";
    await fetched(directory, url, {}, { id: url });
    await directory.save(
      MODEL,
      resultOf(`${url}x`, "", { status: "failed", error: { code: "x", message: `No ${url}` } }),
    );
    await directory.correct(`${url}y`, ["food"]);
    expect(await allText(directory)).not.toContain("quokka");
    expect([await found(directory, "quokka"), await found(directory, "soup")]).toEqual([[], ["https://a.example/"]]);
  });

  test("a directory of schema 4 loses its passwords, and shows no page that may have come from an intranet", async () => {
    const address = await database.create();
    const old = await database.open(address);
    await store(old, "given.example", "food", "soup given");
    await store(old, "wiki.corp", "food", "soup wiki");
    await fetched(old, "https://fetched.example/", {});
    await store(old, "https://members.example/quokka", "food", "soup members");
    await old.correct("never.example", ["food"]);
    const url = "https://ann:quokka@members.example/";
    for (const statement of [
      sql`update pages set url_key = 'members.example', judgement = replace(judgement, 'https://members.example/quokka', ${url})
        where host = 'members.example'`,
      sql`insert into jobs values (1, 'crawl', 'done', '', ${JSON.stringify({ seeds: [url] })}, '{}', null, null, 0, 0, 0)`,
      sql`insert into job_results values (1, 0, ${JSON.stringify({ url })}, null)`,
      sql`insert into frontier values (1, 1, 'h', ${url}, '', '', '', '', 0, 's', 0, 0, 0, 0, 0, 0, 0, 0)`,
      ...["public_pages", "public_sites", "public_site_topics", "hidden_sites"].map(
        (name) => sql`drop table ${sql.table(name)}`,
      ),
      sql`alter table pages drop column is_private`,
      sql`update webtaxon set value = '4' where name = 'schema_version'`,
    ]) {
      await statement.execute(old.db);
    }

    const directory = await database.open(address);
    expect(await allText(directory)).not.toContain("quokka");
    if (database.dialect === "sqlite") expect(bytesOf(address)).not.toContain("quokka");
    expect([await found(directory, "quokka"), (await found(directory, "soup")).length]).toEqual([[], 4]);
    expect(await found(directory, "soup", VISITORS)).toEqual(["given.example"]);
    expect(await countUnvouched(directory)).toBe(1);
    await vouchForPages(directory);
    expect((await found(directory, "soup", VISITORS)).sort()).toEqual(["given.example", "https://fetched.example/"]);
  });

  test.runIf(database.dialect === "sqlite")("forget leaves no byte of a page in a file that is in use", async () => {
    const address = await database.create();
    const directory = await database.open(address);
    await store(directory, "a.example/wombat", "food", "an earlier numbat");
    await store(directory, "a.example/wombat", "food", "the quokka diary", { title: "Bilby" });
    await store(directory, "b.example", "food", "soup");
    await directory.change(({ index }) => index.compact());
    expect(bytesOf(address)).toContain("quokka");
    expect((await runCli(["forget", "a.example/wombat", "--db", address])).stdout).toContain("removed 1 page");
    expect(bytesOf(address).match(/ombat|umbat|uokka|ilby|a\.example/gi)).toBeNull();
    expect(await found(directory, "soup")).toEqual(["b.example"]);
  });
}
