import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exportDirectory } from "../../src/filter/export-directory.js";
import type { TestDatabase } from "../support/databases.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { MODEL, store } from "./pages.js";

export function listTests(database: TestDatabase) {
  async function open() {
    const directory = await database.open();
    await directory.useModel(MODEL);
    const answer = await directory.lookupWith({});
    const said = (...urls: string[]) =>
      Promise.all(urls.map(async (url) => answer({ url }).then(({ basis, topics }) => `${basis} ${topics[0]?.id}`)));
    return { directory, answer, said };
  }

  test("an import replaces its own list's entries, and neither another list's nor a correction", async () => {
    const { directory, said } = await open();
    const many = Array.from({ length: 5000 }, (_, at) => `h${at}.example`);
    await directory.correct("fixed.example", ["food"]);
    await directory.importHosts(
      "bets",
      { topic: "Poker" },
      new Set(["a.example", "b.example", "fixed.example", ...many]),
    );
    await directory.importHosts("Bets", { topic: "sports" }, new Set(["a.example"]));
    const again = new Set(["b.example", "c.example", "fixed.example"]);
    expect(await directory.importHosts("bets", { topic: "casino" }, again)).toEqual({ added: 1, removed: 5001 });
    expect(await said("a.example", "www.b.example/x", "live.c.example", "fixed.example", "h7.example")).toEqual([
      ...["list sports", "list gambling/casino", "list gambling/casino", "correction food", "undefined undefined"],
    ]);
    expect(await directory.hostLists()).toMatchObject([
      { name: "Bets", hosts: 1 },
      { name: "bets", topic: "gambling/casino", hosts: 3 },
    ]);
    expect([await directory.removeHostList("bets"), await directory.removeHostList("bets")]).toEqual([true, false]);
    expect(await said("b.example", "fixed.example")).toEqual(["undefined undefined", "correction food"]);
  });

  test("a list under a risk leaves the topic to the page, and tenants inherit nothing", async () => {
    const { directory, answer, said } = await open();
    await store(directory, "films.example", "education");
    await directory.importHosts("warez", { risk: "piracy" }, new Set(["films.example", "new.example"]));
    await directory.importHosts("hosts", { topic: "gambling" }, new Set(["tumblr.com", "github.io"]));
    const risks = [{ id: "piracy", score: 1 }];
    expect(await answer({ url: "films.example" })).toMatchObject({ status: "ok", basis: "directory", risks });
    expect(await answer({ url: "new.example" })).toMatchObject({
      status: "unsure",
      basis: "list",
      list: "warez",
      risks,
    });
    expect(await said("tumblr.com", "ann.tumblr.com", "ann.github.io")).toEqual([
      ...["list gambling", "undefined undefined", "undefined undefined"],
    ]);
  });

  test("a filter's list holds the imported hosts, but for corrected and shared ones", async () => {
    const { directory } = await open();
    await directory.correct("wrong.example", ["food"]);
    await directory.correct("help.a.example", ["education"]);
    const hosts = new Set(["a.example", "x.wrong.example", "tumblr.com"]);
    await directory.importHosts("bets", { topic: "gambling/poker" }, hosts);
    await directory.importHosts("cars", { topic: "vehicles" }, new Set(["car.example"]));
    const output = join(scratchFolder(), "out");
    await exportDirectory(directory, { format: "adblock", topics: ["gambling"], output });
    expect(readFileSync(output, "utf8").split("\n").slice(1)).toEqual(["||a.example^", "@@||help.a.example^", ""]);
  });
}
