import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { loadClassifier, loadModel } from "../../../src/core/model/load-model.js";
import { train } from "../../../src/train/train.js";
import { scratchFolder } from "../../support/scratch-folder.js";
import { labelledPages } from "../../support/training-pages.js";
import { startWebServer } from "../../support/web-server.js";

test("a model loads from a URL, as an object or as text, and from an ArrayBuffer", async () => {
  const model = await train(labelledPages(3), { knowledge: false });
  const path = `${scratchFolder()}/my model #1`;
  await model.save(path);
  const server = await startWebServer({ "/m": { body: model.toBytes() } });
  const [file, web] = [pathToFileURL(path), new URL(server.url("/m"))];
  for (const source of [file, file.href, web, web.href, model.toBytes().slice().buffer]) {
    expect((await loadModel(source)).id).toBe(model.id);
  }
});

test("a failed download says why, without the address's secrets", async () => {
  const server = await startWebServer({
    "/denied": { status: 403 },
    "/huge": (_, response) => response.writeHead(200, { "content-length": 2 ** 32 }).write("WEBTAXON"),
  });
  const failure = (url: string) => loadModel(url).catch(({ code, message }) => `${code}: ${message}`);
  expect(await failure(server.url("/absent"))).toMatch(/^model-not-found: .*HTTP 404/);
  expect(await failure(server.url("/denied?key=secret"))).toMatch(/^model-unreadable: (?!.*secret).*HTTP 403/);
  expect(await failure(server.url("/huge"))).toContain("larger than any model");
  const withPassword = server.url("/denied?key=secret").replace("//", "//ann:secret@");
  expect(await failure(withPassword)).toMatch(/^model-unreadable: (?!.*secret)/);
});

test("what the command takes for a path is never fetched", async () => {
  const server = await startWebServer({});
  await expect(loadClassifier(server.url("/m"))).rejects.toMatchObject({ code: "model-not-found" });
  expect(server.requests).toEqual([]);
});
