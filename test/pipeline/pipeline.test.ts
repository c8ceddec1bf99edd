import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { loadClassifier } from "../../src/core/model/load-model.js";
import { Directory } from "../../src/directory/directory.js";
import { inspectPage } from "../../src/pipeline/inspect-page.js";
import { openPipeline } from "../../src/pipeline/pipeline.js";
import { train } from "../../src/train/train.js";
import { runCli } from "../support/run-cli.js";
import { pageAbout, rootOf } from "../support/sample-pages.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { startWebServer } from "../support/web-server.js";

const model = await loadClassifier();

async function open(options = {}) {
  const pipeline = await openPipeline({ model, ...options });
  onTestFinished(() => pipeline.close());
  return pipeline;
}

describe("openPipeline", () => {
  test("serves many calls, each with options of its own, until it is closed", async () => {
    const site = await startWebServer({ "/": pageAbout("food") });
    const pipeline = await open({ top: 2 });
    const [fetched, held] = await Promise.all([
      pipeline.classify(site.url()),
      pipeline.classify({ html: pageAbout("sports") }, { top: 4 }),
    ]);
    expect([fetched, held].map((result) => [rootOf(result), result.topics.length])).toEqual([
      ["food", 2],
      ["sports", 4],
    ]);
    expect((await pipeline.classifyAll([site.url()]).next()).value).toEqual(fetched);
    await pipeline.close();
    await expect(pipeline.classify({ text: "soup" })).rejects.toMatchObject({ code: "pipeline-closed" });
  });

  test.each([1, 2])("with %i threads, a store keeps a long page to its end and changes no result", async (threads) => {
    const store = await Directory.open(join(scratchFolder(), "d.db"));
    onTestFinished(() => store.close());
    const html = `${pageAbout("food")}<main>${"<p>Simmer the lentils with onion and salt.</p>".repeat(300)}<p>quokka</p></main>`;
    const row = { url: "https://soup.example/", html };
    expect(await (await open({ store, threads })).classify(row)).toEqual(model.classify(row));
    expect((await store.search("quokka")).hits).toMatchObject([{ url: row.url }]);
  });
});

describe("a page that was cut as it was fetched", () => {
  const long = (subject) => pageAbout(subject) + "<p>and more of the same</p>".repeat(200);

  test("has its warning in inspect", async () => {
    const site = await startWebServer({ "/": long("food") });
    const { result } = await inspectPage(site.url(), { model, fetch: { maxBytes: 3000 } });
    expect(result.warnings).toContain("truncated");
  });

  test("is counted by training, also when it comes from the cache", async () => {
    const site = await startWebServer({ "/food": long("food"), "/sports": long("sports") });
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "rows.csv"), `url,label\n${site.url("/food")},food\n${site.url("/sports")},sports\n`);
    for (const more of [[], ["--no-fetch"]]) {
      const args = ["train", "rows.csv", "--learner", "bayes", "--max-bytes", "3000", "--cache", "cache", ...more];
      expect((await runCli(args, { cwd })).stdout).toContain("truncated: only the beginning of 2 pages was read");
    }
  });
});

test("a wrong option has one code, whichever function is given it", async () => {
  const calls = [
    async () => model.classify({ text: "soup" }, { maxBytes: Number.NaN }),
    async () => model.classify({ text: "soup" }, { tpo: 3 } as never),
    () => openPipeline({ render: { tabs: 0 } }),
    () => train([], { maxBytes: Number.NaN }),
    () => train([], { learner: "knn", learnerOptions: { k: 0 } }),
  ];
  for (const call of calls) await expect(call()).rejects.toMatchObject({ code: "invalid-option" });
});
