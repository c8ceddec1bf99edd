import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readHostList } from "../../src/filter/read-host-list.js";
import { parseLines, runCli } from "../support/run-cli.js";
import { scratchFolder } from "../support/scratch-folder.js";

function folderWith(files: Record<string, string | Buffer>) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

async function read(content: string | Buffer) {
  const { hosts, leftOut } = await readHostList(join(folderWith({ list: content }), "list"));
  return [[...hosts], leftOut];
}

test("a hosts file gives its blocked names, and not the machine's own", async () => {
  const own =
    "127.0.0.1 localhost\r\n::1 ip6-localhost ip6-loopback\r\n255.255.255.255 broadcasthost\r\n0.0.0.0 0.0.0.0";
  const file = `\ufeff# Title\r\n#####\r\n${own}\r\n0.0.0.0\tWWW.A.example b.example # two\r\n:: bücher.example\r\n`;
  const expected = [["a.example", "b.example", "xn--bcher-kva.example"], 4];
  expect(await read(file)).toEqual(expected);
  expect(await read(gzipSync(file))).toEqual(expected);
});

test("an Adblock list gives the hosts that it blocks outright", async () => {
  const rules = [
    ...["[Adblock Plus 2.0]", "! Title", "||a.example^", "||b.example^$all", "||c.example^", "@@||c.example^"],
    ...["||d.example^$third-party", "||e.example/ads", "f.example##.banner", "##.advert", "||g.example^$badfilter"],
  ];
  expect(await read(rules.join("\n"))).toEqual([["a.example", "b.example"], 5]);
});

test("a UT1 folder gives its domains, and a page never stands for its host", async () => {
  const folder = folderWith({ "bets/domains": ".a.example\n*.b.example\n192.0.2.7\n", "bets/urls": "c.example/ann\n" });
  expect(await readHostList(join(folder, "bets"))).toEqual({
    hosts: new Set(["a.example", "b.example", "192.0.2.7"]),
    leftOut: 1,
  });
  await expect(readHostList(folder)).rejects.toThrow(`such as ${join(folder, "bets")}`);
});

function commandIn(files: Record<string, string>) {
  const cwd = folderWith(files);
  const run = (line: string, stdin?: string) => runCli(line.split(" "), { cwd, stdin, env: { WEBTAXON_DB: "my.db" } });
  return { cwd, run };
}

test("what a failed download leaves is refused", async () => {
  await expect(read("")).rejects.toThrow("lists no host");
  await expect(read("<!doctype html>\n<p>Not found at\nlists.example\n")).rejects.toThrow("is a web page");
});

test("a wrong call makes no database", async () => {
  const { cwd, run } = commandIn({ hosts: "a.example\n" });
  const codes = await Promise.all(["import hosts", "import missing --topic gambling"].map((line) => run(line)));
  expect([codes.map(({ code }) => code), existsSync(join(cwd, "my.db"))]).toEqual([[2, 2], false]);
});

test("lists of one file name are kept apart, and are removed by their paths", async () => {
  const { run } = commandIn({ "a/hosts": "0.0.0.0 a.example\n", "b/hosts": "b.example\n" });
  expect((await run("import a/hosts b/hosts --risk piracy")).stdout).toContain("hosts 1, new 1, removed 0");
  expect(await run("import b/hosts --undo")).toMatchObject({ code: 0 });
  expect((await run("import --list")).stdout).toMatch(/^\S+a.hosts: risk piracy; hosts 1; [\d-]+\n$/);
});

test("a list may be piped into a new directory, which lookup then asks", async () => {
  const { run } = commandIn({});
  await run("import - --name piped --topic Gambling", "a.example");
  expect(parseLines((await run("lookup a.example --db")).stdout)).toMatchObject([
    { basis: "list", list: "piped", topics: [{ id: "gambling", score: 1 }] },
  ]);
});
