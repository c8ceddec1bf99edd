import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { MIXED, textsAbout } from "../support/discovery-pages.js";
import { runCli } from "../support/run-cli.js";
import { scratchFolder } from "../support/scratch-folder.js";

const TITLE = "<script>alert(1)</script>";

/** A folder with `pages.csv`, and a way to run `discover` and read files in it. */
function folderWithPages() {
  const cwd = scratchFolder();
  const lines = textsAbout(MIXED, 5).map(({ text }, page) => `https://site${page}.example/,${TITLE},"${text}"\n`);
  writeFileSync(join(cwd, "pages.csv"), `url,title,text\n${lines.join("")}`);
  return {
    cwd,
    discover: (...flags) => runCli(["discover", "pages.csv", "--no-fetch", ...flags], { cwd }),
    read: (name) => readFileSync(join(cwd, name), "utf8"),
  };
}

describe("webtaxon discover", () => {
  it("writes a taxonomy and a map, in which pages' text stays text", async () => {
    const { discover, read } = folderWithPages();
    const { code, stdout } = await discover("--out", "mine.yaml", "--report", "map.html");
    expect(code).toBe(0);
    expect(stdout).toMatch(/Groups +3, of 15 pages\nSaved +mine.yaml, and a map in map.html\n/);
    expect(read("mine.yaml").match(/^ {2}keywords: \[/gm)).toHaveLength(3);
    expect(read("mine.yaml")).toContain("https://site0.example/");
    const report = read("map.html");
    expect(report.match(/<circle /g)).toHaveLength(15);
    expect(new Set(report.match(/class="dots" style="[^"]*oklch[^"]*"/g)).size).toBe(3);
    expect(report).not.toContain("<script");
  });

  it("replaces its own file, but not once that is edited", async () => {
    const { cwd, discover, read } = folderWithPages();
    await discover("--groups", "2");
    const again = await discover("--groups", "3", "--format", "json");
    expect(read("categories.yaml")).toBe(JSON.parse(again.stdout).yaml);

    appendFileSync(join(cwd, "categories.yaml"), "Mine:\n");
    expect(await discover()).toMatchObject({ code: 2, stderr: expect.stringContaining("add --overwrite") });
    expect(read("categories.yaml")).toContain("Mine:");
    expect(await discover("--overwrite", "--quiet")).toEqual({ code: 0, stdout: "", stderr: "" });
    expect(read("categories.yaml")).not.toContain("Mine:");
  });

  it.each([
    [["--out", "pages.csv", "--overwrite"], "is also an input"],
    [["--report", "pages.csv", "--overwrite"], "is also an input"],
    [["--out", "both", "--report", "both"], "cannot both be"],
    [["--out", "mine.json"], "End the name in .yaml"],
  ])("refuses %j", async (flags, message) => {
    const { discover, read } = folderWithPages();
    const before = read("pages.csv");
    expect(await discover(...flags)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(read("pages.csv")).toBe(before);
  });

  it("says that a file has no text, and writes nothing", async () => {
    const { cwd, discover } = folderWithPages();
    writeFileSync(join(cwd, "pages.csv"), "id,text\n1,\n2,\n");
    expect(await discover()).toMatchObject({ code: 1, stderr: expect.stringContaining("There is no text to group") });
    expect(existsSync(join(cwd, "categories.yaml"))).toBe(false);
  });
});
