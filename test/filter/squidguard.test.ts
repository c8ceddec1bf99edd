import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exportDirectory } from "../../src/filter/export-directory.js";
import { store } from "../directory/pages.js";
import { openDirectory } from "../support/databases.js";
import { findProgram } from "../support/find-program.js";
import { scratchFolder } from "../support/scratch-folder.js";

const squidGuard = findProgram("squidGuard");

test.skipIf(!squidGuard)("squidGuard blocks what the UT1 export lists, and nothing beside it", async () => {
  const directory = await openDirectory();
  const sites = ["casino.example", "live.casino.example"];
  const paths = [
    "view?id=1",
    "post/1",
    "~Ann/",
    "wiki/Казино",
    "café bar.html",
    "a.html",
    "a.html/b.html",
    "x%E9(1)+[2]",
    "?p=1",
    "a%0Ab%09c%25d",
    "go?to=https://b.example/",
  ];
  const pages = [...paths.map((path) => `shared.example/${path}`), "shared.example:8080/port.html"];
  for (const url of [...sites, ...pages]) await store(directory, `http://${url}`, "gambling/casino");
  await store(directory, "shared.example", "food");
  await store(directory, "doubt.example", "gambling/casino", "", { score: 0.1 });
  for (const url of ["help.casino.example", "en.help.casino.example", "casino.example/quit?step=1"])
    await directory.correct(url, ["education"]);
  await directory.correct("www.town.example", ["gambling"]);
  await directory.correct("kids.casino.example", ["education"], "host");
  const folder = scratchFolder();
  await exportDirectory(directory, { format: "ut1", topics: ["gambling"], output: folder });
  // The configuration is the one in the manual.
  const manual = readFileSync(new URL("../../docs/directory.md", import.meta.url), "utf8");
  const settings = /```squidguard\ndbhome .*\n([^`]+)/.exec(manual)![1];
  writeFileSync(join(folder, "conf"), `dbhome ${folder}\nlogdir ${folder}\n${settings}`);
  const blockedOf = (urls: string[]) => {
    const input = urls.map((url) => `${new URL(`http://${url}`).href} 127.0.0.1/- - GET\n`).join("");
    const answers = execFileSync(squidGuard!, ["-c", join(folder, "conf")], { input, encoding: "utf8" }).split("\n");
    return urls.filter((_, at) => answers[at]!.startsWith("OK"));
  };

  const blocked = [...sites, ...pages, "a.casino.example", "poker.casino.example", "zz.casino.example/x"];
  blocked.push("www.shared.example/post/1/", "shared.example/a.html/c", "casino.example/quit?step=12");
  blocked.push("town.example", "www.town.example:8080/a", "a.kids.casino.example");
  expect(blockedOf(blocked)).toEqual(blocked);
  const beside = ["", "view?id=12", "view", "post/12", "~Anna/", "wiki/Казино_Рояль", "?p=12", "port.html"];
  const corrected = [
    "kids.casino.example/a",
    "school.town.example",
    "town.example.org",
    "help.casino.example",
    "fr.help.casino.example",
    "a.help.casino.example",
    "casino.example/quit?step=1",
  ];
  expect(blockedOf([...beside.map((path) => `shared.example/${path}`), ...corrected, "doubt.example"])).toEqual([]);
});
