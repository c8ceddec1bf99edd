import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { classifyAll, type InputRow, loadModel, lookup, type Result, train } from "../../src/index.js";
import { packageFile } from "../../src/package-file.js";
import { csvFormat } from "../../src/runs/output/csv-format.js";
import { SITES_FILE } from "../../src/sites/known-sites.js";
import { packSites, SiteTable } from "../../src/sites/site-table.js";
import { RECIPE, TENNIS } from "../server/pages.js";
import { parseLines, runCli } from "../support/run-cli.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { startServer } from "../support/start-server.js";

// Real addresses are only names here: nothing in this file may fetch.
const said = (address: string) => {
  const { basis, topics } = lookup(address);
  return basis && `${basis} ${topics[0]?.id.split("/")[0]}`;
};

describe("from an address alone", () => {
  test("the bundled file is within its size", () => {
    expect(statSync(packageFile(SITES_FILE)).size).toBeLessThan(8_000_000);
  });

  test("a table finds each of its hosts, and no other", () => {
    const entry = (at: number) => ({ topic: `t${at % 50}`, risks: [], score: 0.9, isShared: false });
    const hosts = Array.from({ length: 2000 }, (_, at) => `h${at}.example`);
    const table = new SiteTable(packSites(hosts.map((host, at) => [host, entry(at)])));
    expect(hosts.map((host) => table.get(host))).toEqual(hosts.map((_, at) => entry(at)));
    expect(hosts.filter((host) => table.get(`x${host}`))).toEqual([]);
  });

  test("a listed site is found however it is written, with its subdomains and risks", () => {
    const spellings = ["bet365.com", "HTTPS://WWW.Bet365.com./a?b", " bet365.com:443", "zzqx.bet365.com"];
    expect(spellings.map(said)).toEqual(spellings.map(() => "list gambling"));
    expect(lookup("https://ann:secret@zzqx.bet365.com/", { iab: true, names: "es" })).toMatchObject({
      url: "https://zzqx.bet365.com/",
      status: "ok",
      host: "bet365.com",
      topics: [{ name: expect.not.stringContaining("Gambling"), iab: { v3: [expect.any(String)] } }],
      risks: [{ id: "gambling" }],
    });
    expect(lookup("gamblersanonymous.org").risks).toBeUndefined();
  });

  test("a shared host's tenants never inherit its label", () => {
    expect(said("wordpress.com")).toBe("list technology");
    const tenants = ["zzqx.wordpress.com", "a.zzqx.tumblr.com", "zzqx.github.io", "zzqx.free.fr", "medium.com/@zzqx"];
    expect([...tenants, "sites.google.com/view/zzqx"].filter(said)).toEqual([]);
    expect(said("tennis-club-news.wordpress.com")).toBe("name sports");
  });

  test("a name gives a root where it has something to go on", () => {
    const names = [
      "zahnarzt-zzqx.de",
      "zzqx-plumbing-heating.com",
      "zzqx.ac.uk",
      "zzqx.example/recipes/chocolate-cake",
    ];
    expect(names.map(said)).toEqual(["name health", "name home", "name education", "name food"]);
    expect(
      ["zzqx.com", "xn--80ak6aa92e.com", "192.0.2.7", "http://[::1]", "localhost", "casino.lan"].filter(said),
    ).toEqual([]);
  });

  test("a newspaper's section has its own topic, and a story never makes it a casino", () => {
    expect(said("theguardian.com/football/premier-league")).toBe("name sports");
    expect(said("theguardian.com/online-casino-slots-bonus")).toBe("list news");
  });

  test("what is no address is a result, and a wrong option an error", () => {
    expect(lookup("not an address")).toMatchObject({ status: "failed", error: { code: "invalid-url" } });
    expect(() => lookup("bet365.com", { top: 3 } as never)).toThrow(/top/);
    expect(() => lookup("zzqx.com", { names: "xx" })).toThrow(/xx/);
  });

  test("the command gives a row for each row, and replaces only its own output", async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "sites.csv"), "id,Website\n1,bet365.com\n2,n/a\n3,zzqx.com\n");
    const piped = await runCli(["lookup", "-"], { stdin: "bet365.com\n" });
    expect(parseLines(piped.stdout)).toEqual([lookup("bet365.com")]);
    for (const _ of [1, 2]) expect((await runCli(["lookup", "sites.csv", "-o", "out.csv"], { cwd })).code).toBe(0);
    expect(readFileSync(join(cwd, "out.csv"), "utf8")).toMatch(
      /^id,url,status,topic,score,basis,.*\n1,bet365.com,ok,gambling.*,list,.*\n2,.*failed.*\n3,zzqx.com,unsure,.*\n$/,
    );
    expect((await runCli(["lookup", "bet365.com", "-o", "sites.csv"], { cwd })).code).toBe(2);
  });

  test("the API answers as the library does, and a correction comes first", async () => {
    const server = await startServer();
    expect((await server.get("/v1/lookup?url=bet365.com&iab")).body).toEqual(lookup("bet365.com", { iab: true }));
    await server.directory.correct("bet365.com", ["food"]);
    const { results } = (await server.post("/v1/lookup", { urls: ["bet365.com", "zzqx.com", ""] })).body;
    expect(results).toMatchObject([
      { basis: "correction", topics: [{ id: "food" }] },
      lookup("zzqx.com"),
      { status: "failed" },
    ]);
    expect(results[0].risks).toBeUndefined();
    expect((await server.post("/v1/lookup", { urls: Array(1001).fill("a.example") })).status).toBe(413);
  });
});

describe("beside a page", () => {
  const LOGIN = `<title>Log in</title><h1>Log in to your account</h1><form><label>Email address <input name=email></label>
    <label>Password <input type=password></label><label><input type=checkbox> Remember me on this device</label>
    <button>Log in</button></form><p>Forgot your password? We will send you a link to reset it.<p>No account yet? Sign up.`;

  async function classified(rows: (InputRow | string)[], options = {}) {
    const results: Result[] = [];
    for await (const result of classifyAll(rows, { ...options, fetch: false })) results.push(result);
    return results;
  }

  test("a result that is not ok carries its site's topics, in CSV at the end", async () => {
    const rows = ["bet365.com", { url: "bet365.com", html: "" }, "zzqx.com", { url: "bet365.com/a", text: RECIPE }];
    const results = await classified(rows, { iab: true });
    const { topics } = lookup("bet365.com", { iab: true });
    expect(results.map(({ siteTopics }) => siteTopics)).toEqual([topics, topics, undefined, undefined]);
    expect(results[0]).toMatchObject({ status: "failed", topics: [] });
    const { header, render } = csvFormat({}, ["site_topic"]);
    expect(header).toMatch(/,model,input_site_topic,site_topic,site_score,risks\n$/);
    expect(render(results[0]!, [["site_topic", "mine"]])).toMatch(/,mine,gambling[^,]*,0\.9\d*,gambling\n$/);
  });

  test("a login form takes its site's topic, and what a page plainly says wins", async () => {
    const results = await classified([
      { url: "https://bet365.com/login", html: LOGIN },
      { url: "https://www.chase.com/login", html: LOGIN },
      { url: "https://bet365.com/", text: TENNIS },
      { url: "https://www.chase.com/blog/soup", text: RECIPE },
    ]);
    expect(results.map(({ topics }) => topics[0]?.id.split("/")[0])).toEqual(["gambling", "finance", "sports", "food"]);
    const unlisted = { url: "https://zzqx.com/login", html: LOGIN };
    expect(await classified([unlisted])).toEqual([(await loadModel()).classify(unlisted)]);
  });

  test("a model with labels of its own gets nothing from the table", async () => {
    const texts = [TENNIS, RECIPE, `${TENNIS} Again.`, `${RECIPE} Again.`];
    const model = await train(texts.map((text, at) => ({ text, labels: [at % 2 ? "gambling" : "other"] })));
    const login = { url: "https://bet365.com/login", html: LOGIN };
    const [dead, form] = await classified(["bet365.com", login], { model });
    expect([dead!.siteTopics, form]).toEqual([undefined, model.classify(login)]);
  });
});
