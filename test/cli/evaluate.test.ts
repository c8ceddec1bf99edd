import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadModel } from "../../src/core/model/load-model.js";
import { train } from "../../src/train/train.js";
import { runCli } from "../support/run-cli.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { labelledPages, TOPIC_WORDS } from "../support/training-pages.js";

/** A folder with train.jsonl, test.csv and mine.model, and a way to run commands in it. */
async function workspace(options = {}, rows = labelledPages(15)) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "train.jsonl"), rows.map((row) => JSON.stringify(row)).join("\n"));
  const table = [...TOPIC_WORDS, ["Banking", "oven flour butter"], ["Odd\u001b[2J", "loan deposit"]];
  writeFileSync(join(cwd, "test.csv"), `category;text\n${table.map((row) => row.join(";")).join("\n")}\n`);
  const model = await train(rows, options);
  await model.save(join(cwd, "mine.model"));
  const read = (name: string) => readFileSync(join(cwd, name), "utf8");
  return { cwd, model, read, run: (line: string) => runCli(line.split(" "), { cwd }) };
}

describe("evaluate and compare", () => {
  test("evaluate prints scores for people and for programs, and a report that a later run may replace", async () => {
    const { run, read } = await workspace();
    const { code, stdout } = await run("evaluate test.csv -m mine.model --report out/report.html");
    expect(code).toBe(0);
    expect(stdout).toMatch(/^Cooking +0\.500 +1\.000 +0\.667 +1$/m);
    expect(stdout).toMatch(/^Accuracy +0\.667 {2}\(95%: 0\.300 to 0\.903\)$/m);
    expect(stdout).toMatch(/does not know these labels.*Odd/);
    expect(stdout).not.toContain("\u001b");
    const json = await run("evaluate test.csv -m mine.model --report out/report.html --format json");
    expect(JSON.parse(json.stdout)).toMatchObject({ pages: 6, accuracy: 4 / 6 });
    expect(read("out/report.html")).toContain("oven flour butter");
  });

  test("compare prints a row for each candidate, and puts them in the report", async () => {
    const { run, read } = await workspace();
    const { stdout } = await run("compare train.jsonl --test test.csv --learners knn --presets bayes --report r.html");
    expect(stdout).toMatch(/^knn +0\.667 .* s +[\d,]+ +[\d.]+ MB\npreset bayes \* +0\.667 /m);
    expect(stdout).toContain("Trained on 60 pages, and scored on a test of 6 pages in 5 classes.");
    expect(read("r.html")).toContain("Comparison of 2 candidates");
  });

  test("a report never replaces another file", async () => {
    const { run, read } = await workspace();
    const before = read("test.csv");
    const { code, stderr } = await run("evaluate test.csv -m mine.model --report test.csv");
    expect([code, read("test.csv")]).toEqual([2, before]);
    expect(stderr).toContain("test.csv is also an input");
  });
});

describe("inspect on a model", () => {
  test.each(["svm", "knn"])(
    "shows the settings of %s, and each class's own words as its strongest",
    async (learner) => {
      const { run, model } = await workspace({ learner, seed: 4 });
      const description = JSON.parse((await run("inspect mine.model --format json --terms 3")).stdout);
      expect(description).toMatchObject({ id: model.id, learner: { name: learner }, training: { pages: 60, seed: 4 } });
      expect(description.classes).toHaveLength(4);
      for (const { label, terms } of description.classes) {
        expect(new Set(terms.map(({ term }) => term)).size).toBe(3);
        for (const { term } of terms) expect(TOPIC_WORDS.get(label).split(" ")).toContain(term);
      }
    },
  );

  test("narrows to a topic, and says when a model has no rules", async () => {
    const { run } = await workspace();
    const { stdout } = await run("inspect mine.model --topic sports");
    expect(stdout).toMatch(/^Learner +svm /m);
    expect(stdout).toMatch(/^Sports\/Tennis \(15 pages\)\n.*racket/m);
    expect(stdout).not.toContain("Cooking");
    expect(await run("inspect mine.model --rules")).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/no rules/),
    });
  });

  test("shows the bundled model when none is named", async () => {
    expect((await runCli(["inspect", "--topic", "sports/tennis"])).stdout).toMatch(/^sports\/tennis.*\n.*tennis/m);
  });

  test.each([
    [{ learner: "tree" }, ""],
    [{ learner: "association" }, ""],
    [{ learner: "tree", stemmer: "snowball", weighting: "tfidf" }, " train.jsonl --stemmer snowball --weighting tfidf"],
  ])("the rules of %j read back to the same answers", async (options, flags) => {
    const { run, cwd, model } = await workspace(options, labelledPages(30));
    const { stdout: rules } = await run("inspect mine.model --rules");
    expect(rules.includes("feature options")).toBe(flags !== "");
    writeFileSync(join(cwd, "mine.rules"), rules);
    expect(await run(`train --learner rules --rules mine.rules --out back.model${flags}`)).toMatchObject({ code: 0 });
    const back = await loadModel(join(cwd, "back.model"));
    // Words of all topics at once reach the rules' ties and their last resort.
    const pages = [
      ...labelledPages(10, 2),
      ...labelledPages(200, 3, new Map([["", [...TOPIC_WORDS.values()].join(" ")]])),
    ];
    const answers = (own) => pages.map((page) => own.classify(page).topics[0].id);
    expect(answers(back)).toEqual(answers(model));
    expect(new Set(answers(back)).size).toBe(4);
  });
});
