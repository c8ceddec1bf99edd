import { expect, test } from "vitest";
import { folderWith } from "../sources/read.js";
import { parseLines, runCli } from "../support/run-cli.js";

test("sites that the lexical fields file under Education are found by a word that none of them has", async () => {
  const menu = (...items: string[]) => `<ul>${items.map((item) => `<li>${item}</li>`).join("")}</ul>`;
  const rows = [
    { url: "https://university.example/", html: menu("Facultăți", "Admitere", "Studii doctorat") },
    { url: "https://doctoral.example/", html: menu("Studii doctorat", "Teze de doctorat") },
    { url: "https://flats.example/", text: "Apartamentele noastre din centru" },
  ];
  const cwd = folderWith({ "rows.jsonl": rows.map((row) => JSON.stringify(row)).join("\n") });
  const run = async (line: string) => (await runCli(line.split(" "), { cwd })).stdout;
  await run("fields");
  const results = parseLines(await run("classify rows.jsonl --preset grammar --db webtaxon.db"));
  expect(results.map(({ topics }) => topics[0].id)).toEqual([
    "education/universities",
    "education/postgraduate",
    "real-estate",
  ]);
  expect(parseLines(await run("search universitate"))).toMatchObject([
    { url: "https://university.example/", matched: "category" },
    { url: "https://doctoral.example/", matched: "category" },
  ]);
});
