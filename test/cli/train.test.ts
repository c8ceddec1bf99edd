import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadClassifier } from "../../src/core/model/load-model.js";
import { runCli } from "../support/run-cli.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { labelledPages } from "../support/training-pages.js";
import { startWebServer } from "../support/web-server.js";

const pages = labelledPages(6);

function workspace(files: Record<string, string> = {}) {
  const cwd = scratchFolder();
  for (const [at, { html, labels }] of pages.entries()) {
    mkdirSync(join(cwd, "pages", labels[0]!), { recursive: true });
    writeFileSync(join(cwd, "pages", labels[0]!, `${at}.html`), html);
  }
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return {
    cwd,
    train: (...args: string[]) => runCli(["train", ...args], { cwd, env: { XDG_CACHE_HOME: join(cwd, "cache") } }),
    model: () => loadClassifier(join(cwd, "webtaxon.model")),
  };
}

test("nested folders become a hierarchy, and the validation score is printed", async () => {
  const { train, model } = workspace();
  const { code, stdout } = await train("pages");
  expect(code).toBe(0);
  expect(stdout).toMatch(/24 in 4 classes.*Validation +accuracy [01]\.\d+ on 24 held-out pages/s);
  expect((await model()).labels).toEqual(["Banking", "Cooking", "Sports", "Sports/Football", "Sports/Tennis"]);
});

test("flags reach the recipe, and the file's name has no part in its bytes", async () => {
  const { cwd, train, model } = workspace();
  const flags = "pages --learner knn --set k=3 --sections title=3,meta=2,body --ngrams 2 --no-sublinear --flat".split(
    " ",
  );
  await Promise.all([train(...flags), train(...flags, "--out", "new/other.model")]);
  expect((await model()).parts.content.topics.recipe).toMatchObject({
    learnerOptions: { k: 3 },
    flat: true,
    blocks: [
      { options: { ngrams: 2, sublinear: false, sections: { title: 3, description: 2, keywords: 2, body: 1 } } },
    ],
  });
  expect(readFileSync(join(cwd, "new/other.model")).equals(readFileSync(join(cwd, "webtaxon.model")))).toBe(true);
});

test("a table of URLs is fetched once over two runs, and its dead rows are named", async () => {
  const site = await startWebServer(Object.fromEntries(pages.map(({ html }, at) => [`/${at}`, html])));
  const lines = pages.map(({ labels }, at) => `${site.url(`/${at}`)};${labels[0]}`);
  const { train } = workspace({
    "sites.csv": ["Website;Category", ...lines, `${site.url("/gone")};Cooking`].join("\r\n"),
  });
  const { stdout, stderr } = await train("sites.csv", "--preset", "bayes");
  expect(stdout).toMatch(/Left out +1 error-page/);
  expect(stderr).toContain(site.url("/gone"));
  const asked = site.paths().length;
  expect((await train("sites.csv", "--preset", "bayes")).stdout).toBe(stdout);
  expect(site.paths()).toHaveLength(asked);
});

test("a rule file alone makes a model", async () => {
  const { train, model } = workspace({ "rules.txt": '\ufeffif "ciorbă" then Cooking\r\notherwise Other\r\n' });
  expect((await train("--rules", "rules.txt")).code).toBe(0);
  expect((await model()).classify({ text: "Ciorba de burtă" }).topics[0]?.id).toBe("Cooking");
});

test("an empty class folder is named, and the old model stays", async () => {
  const { cwd, train } = workspace({ "webtaxon.model": "the old model" });
  mkdirSync(join(cwd, "pages/Travel"));
  const { code, stderr } = await train("pages");
  expect([code, stderr]).toEqual([1, expect.stringMatching(/Travel holds no page.*remove it/)]);
  expect(readFileSync(join(cwd, "webtaxon.model"), "utf8")).toBe("the old model");
});

test.each([
  [[], /nothing to train on/],
  [["texts.csv"], /label.*--label-column/s],
  [["texts.csv", "--out", "texts.csv"], /also an input/],
  [["pages", "--weighting", "bm25"], /"bm25".*joachims/],
  [["--rules", "none.txt"], /rule file none\.txt/],
])("train %j is a wrong call", async (args, message) => {
  const { code, stderr } = await workspace({ "texts.csv": "text\nA page about tennis\nA page about soup\n" }).train(
    ...args,
  );
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});
