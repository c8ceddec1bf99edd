import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import type { Model } from "../../src/core/model/model.js";
import { compare } from "../../src/evaluation/compare.js";
import { planCandidates } from "../../src/evaluation/compare-candidates.js";
import { evaluate } from "../../src/evaluation/evaluate.js";
import { classifyAll } from "../../src/pipeline/classify-all.js";
import { profileOf } from "../../src/train/corpus-profile.js";
import { planRecipes } from "../../src/train/plan-recipes.js";
import { train } from "../../src/train/train.js";
import { linkedSite, linkedSites } from "../support/linked-sites.js";
import { parseLines, runCli } from "../support/run-cli.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { startWebServer } from "../support/web-server.js";

const preset = "two-phase-links";
const site = linkedSite("https://new.org", 99);
const labelsOf = (rows) => rows.map(({ labels }) => labels[0]);
const topicsOf = (results) => results.map(({ topics }) => topics[0].id);
let model: Model;

beforeAll(async () => {
  model = await train(linkedSites(10), { preset });
}, 120_000);

async function classifyFiles(files: object[][], ...flags: string[]) {
  const cwd = scratchFolder();
  await model.save(join(cwd, "m.model"));
  let results = [];
  for (const rows of files) {
    writeFileSync(join(cwd, "rows.jsonl"), rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
    results = parseLines((await runCli(["classify", "rows.jsonl", "--model", "m.model", ...flags], { cwd })).stdout);
  }
  return results;
}

test("pages that read alike are told apart by the links to them, which two-phase cannot do", async () => {
  const { candidates } = await compare(linkedSites(10), { presets: ["two-phase", preset], test: site });
  const accuracyOf = (name) => candidates.find((each) => each.name === `preset ${name}`).evaluation.accuracy;
  expect(accuracyOf(preset)).toBe(1);
  expect(accuracyOf("two-phase")).toBeLessThan(0.7);
});

test("a test page's label never reaches its neighbours", async () => {
  const swapped = { teacher: "pupil", pupil: "teacher", front: "pupil" };
  const mislabelled = site.map((row) => ({ ...row, labels: [swapped[row.labels[0]]] }));
  expect((await evaluate(site, { model })).accuracy).toBe(1);
  const { confusion } = await evaluate(mislabelled, { model });
  const answered = (label) => confusion.filter(({ answer }) => answer === label).map(({ pages }) => pages);
  expect(["front", "teacher", "pupil"].map(answered)).toEqual([[1], [4], [4]]);
});

test("a page alone is classified, and a caller may give its neighbours", () => {
  expect(model.classify(site[8]).topics[0].id).toBe("front");
  const given = (anchor) => model.classify(site[0], { neighbours: [{ relation: "parent", topic: "front", anchor }] });
  expect(topicsOf([given("Professor"), given("Freshman")])).toEqual(["teacher", "pupil"]);
  expect(() => model.classify(site[0], { neighbours: [{ relation: "aunt" }] })).toThrow(/relation/);
});

test("addresses are fetched once for both passes, and a dead one keeps its place", async () => {
  const routes = {};
  const server = await startWebServer(routes);
  const { origin } = server;
  const served = linkedSite(origin, 99);
  for (const { url, html } of served) routes[new URL(url).pathname] = html;
  const results = [];
  const urls = [`${origin}/gone`, ...served.map(({ url }) => url)];
  for await (const result of classifyAll(urls, { model })) results.push(result);
  expect(results[0].status).toBe("error-page");
  expect(topicsOf(results.slice(1))).toEqual(labelsOf(served));
  expect(server.requests.filter(({ path }) => path === "/p0")).toHaveLength(1);
});

test("the command's rows are neighbours to each other, on threads too", async () => {
  expect(topicsOf(await classifyFiles([site], "--threads", "2"))).toEqual(labelsOf(site));
});

test("with --db, a page that an earlier run stored is a neighbour", async () => {
  const inner = site.slice(0, 8);
  expect(topicsOf(await classifyFiles([[site[8]], inner], "--db", "pages.db"))).toEqual(labelsOf(inner));
});

test("unlabelled training pages serve as neighbours", async () => {
  const rows = linkedSites(10).map((row) => (row.labels[0] === "front" ? { ...row, labels: [] } : row));
  const trained = await train(rows, { preset, linkRatio: 0 });
  expect((await evaluate([...site.slice(0, 8), { ...site[8], labels: [] }], { model: trained })).accuracy).toBe(1);
});

test("the ratio and the vectors can be chosen, but only for this preset", async () => {
  const trained = await train(linkedSites(3), { preset, linkRatio: 2, linkVectors: ["pairs"], neighbours: false });
  const blocks = trained.parts.content.topics.recipe.blocks.filter(({ kind }) => /links|neighbours/.test(kind));
  expect(blocks).toMatchObject([{ prefix: "link-pairs", weight: 2 }]);
  await expect(train(site, { linkRatio: 2 })).rejects.toThrow(/two-phase-links/);
  await expect(train(site, { preset, linkVectors: ["quadruples"] })).rejects.toThrow(/triples/);
});

test("one comparison holds each published variant at each ratio, and they differ from two-phase by one vector", async () => {
  const presets = ["two-phase", `${preset}:link-variant=1/2/pairs/4:link-ratio=0.5/1`];
  const [[, plain], ...variants] = await planCandidates({ presets }, { ngrams: 2 });
  const [twoPhase] = await planRecipes(profileOf([]), plain);
  const added = [];
  for (const [, options] of variants) {
    const [recipe, ...others] = await planRecipes(profileOf([]), options);
    expect([{ ...recipe, blocks: recipe.blocks.slice(0, -1) }, ...others]).toEqual([twoPhase]);
    added.push(`${recipe.blocks.at(-1).prefix} ${recipe.blocks.at(-1).weight}`);
  }
  const vectors = ["anchors", "categories", "pairs", "triples"];
  expect(added).toEqual(vectors.flatMap((vector) => [`link-${vector} 0.5`, `link-${vector} 1`]));
});

test("a variant whose links weigh nothing scores as two-phase does, and shared link options pass two-phase by", async () => {
  const presets = ["two-phase", `${preset}:link-variant=triples`];
  const { candidates } = await compare(linkedSites(5), { presets, linkRatio: 0, test: site });
  const [first, second] = candidates.map(({ evaluation }) => ({ ...evaluation, model: "" }));
  expect(first).toEqual(second);
});
