import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, gunzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { KnnState } from "../../../src/core/learners/knn.js";
import type { LinearState } from "../../../src/core/learners/linear-scorer.js";
import { classifierOf } from "../../../src/core/model/classifier.js";
import { decodeModelFile } from "../../../src/core/model/decode-model-file.js";
import { loadModel } from "../../../src/core/model/load-model.js";
import { readModelFile, saveModelFile } from "../../../src/core/platform.js";
import { encodeModelFile } from "../../../src/train/encode-model-file.js";
import { train } from "../../../src/train/train.js";
import { scratchFolder } from "../../support/scratch-folder.js";
import { labelledPages } from "../../support/training-pages.js";

const content = {
  labels: ["__proto__", "știri"],
  limit: Number.POSITIVE_INFINITY,
  parts: [new Int8Array([1, -2, 3]), { weights: new Float64Array([0.1]), none: new Uint16Array(0) }],
};
const failure = (code: string, message = /./) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });

/** A file with a right checksum around any header. */
function fileWithHeader(header: string) {
  const file = Buffer.concat([encodeModelFile(null).subarray(0, 24), Buffer.from(header), Buffer.alloc(64)]);
  file.writeUInt32LE(file.length, 16);
  file.writeUInt32LE(Buffer.byteLength(header), 20);
  file.writeUInt32LE(crc32(file.subarray(16)), 12);
  return file;
}

test("content comes back as it went in, its arrays views of the shared bytes", () => {
  const bytes = encodeModelFile(content);
  const read = decodeModelFile(bytes).content as typeof content;
  expect(read).toEqual(content);
  expect((read.parts[0] as Int8Array).buffer).toBe(bytes.buffer);
  expect(bytes.buffer).toBeInstanceOf(SharedArrayBuffer);
});

test("bytes at an odd place in a larger buffer are read too", () => {
  const shifted = Buffer.concat([Buffer.alloc(3), encodeModelFile(content)]).subarray(3);
  expect(decodeModelFile(shifted).content).toEqual(content);
});

test("the id and the bytes follow the content, not the order of its keys", () => {
  const idOf = (weight: number) => decodeModelFile(encodeModelFile({ a: new Float32Array([weight]) })).id;
  expect(encodeModelFile({ a: 1, b: Buffer.from("x") })).toEqual(encodeModelFile({ b: Uint8Array.of(120), a: 1 }));
  expect(idOf(1)).toBe(idOf(1));
  expect(idOf(1)).not.toBe(idOf(2));
});

test("an array that is held twice is stored once", () => {
  const table = new Int32Array(1000);
  expect(encodeModelFile([table, table]).length).toBeLessThan(4500);
});

test("a change to any one byte, and a cut at any length, is refused", () => {
  const bytes = encodeModelFile(content);
  for (let at = 0; at < bytes.length; at++) {
    const changed = bytes.map((byte, place) => (place === at ? byte ^ 0x21 : byte));
    for (const file of [changed, bytes.subarray(0, at)]) {
      expect(() => decodeModelFile(file)).toThrow(expect.objectContaining({ remedy: expect.any(String) }));
    }
  }
});

test("foreign, cut and newer files are told apart, each with what to do", () => {
  const bytes = encodeModelFile(content);
  const newer = Buffer.from(bytes).fill(2, 8, 9);
  expect(() => decodeModelFile(Buffer.from("<html>"), "a.html")).toThrow(failure("not-a-model", /^a\.html is not/));
  expect(() => decodeModelFile(bytes.subarray(0, 99))).toThrow(failure("model-damaged", /has 99 bytes.*download/));
  expect(() => decodeModelFile(newer)).toThrow(failure("model-too-new", /format 2.*Upgrade/));
  const newerWords = fileWithHeader('{"analyser":99,"id":"x","content":1}');
  expect(() => decodeModelFile(newerWords)).toThrow(failure("model-too-new", /analyser 99/));
});

test.each([
  '{"$section":"int8","offset":0,"length":1e9}',
  '{"$section":"int8","offset":-16,"length":1}',
  '{"$section":"int32","offset":1,"length":1}',
  '{"$section":"constructor","offset":0,"length":0}',
  `${"[".repeat(1000)}${"]".repeat(1000)}`,
])("a header that lies is refused in spite of its checksum (%#)", (lie) => {
  const file = fileWithHeader(`{"analyser":1,"id":"x","content":${lie}}`);
  expect(() => decodeModelFile(file)).toThrow(failure("model-damaged"));
});

test("sound bytes that hold no model are refused on loading", async () => {
  await fc.assert(
    fc.asyncProperty(fc.jsonValue(), async (value) => {
      const file = fileWithHeader(JSON.stringify({ analyser: 1, id: "x", content: value }));
      await expect(loadModel(file)).rejects.toThrow(failure("model-damaged"));
    }),
  );
});

test("parts that do not belong together are refused, and weights that are no numbers give no answer", async () => {
  const pages = labelledPages(2);
  const sound = classifierOf(await train(pages, { learner: "svm" })).parts.content;
  const { topics } = sound;
  const withTopics = (change: object) => loadModel(encodeModelFile({ ...sound, topics: { ...topics, ...change } }));
  const resized = topics.features.map((block) => ({ ...block, size: 1e9 }));
  for (const change of [{ calibration: true }, { classes: ["one"] }, { features: resized }]) {
    await expect(withTopics(change)).rejects.toThrow(failure("model-damaged"));
  }
  (topics.learners.ofClasses.state as LinearState).weights.fill(Number.NaN);
  const poisoned = await withTopics({});
  expect(() => poisoned.classify(pages[0]!)).toThrow(failure("model-damaged"));
});

test("an index of neighbours with wild offsets is refused rather than searched", async () => {
  const forged = classifierOf(await train(labelledPages(2), { learner: "knn" })).parts.content;
  (forged.topics.learners.ofClasses.state as KnnState).index.starts[1] = 2 ** 31 - 1;
  await expect(loadModel(encodeModelFile(forged))).rejects.toThrow(failure("model-damaged"));
});

test("a forged language profile, rule or member of a vote is refused on loading", async () => {
  const forge = async (learner: string, change: (content, state) => void) => {
    const forged = classifierOf(await train(labelledPages(4), { learner })).parts.content;
    change(forged, forged.topics.learners.ofClasses.state);
    await expect(loadModel(encodeModelFile(forged))).rejects.toThrow(failure("model-damaged"));
  };
  await forge("tree", (forged) => Object.assign(forged.languages, { languages: null }));
  await forge("tree", (forged) => Object.assign(forged, { reading: null }));
  await forge("tree", (_, { rules }) =>
    Object.assign(
      rules.find(({ when }) => when[0][0].is === ">"),
      { answers: [null] },
    ),
  );
  await forge("vote", (_, { voters }) =>
    Object.assign(voters[0].state, { classCount: 1, biases: new Float32Array(1) }),
  );
});

test("a forged word table or catalogue is refused on loading", async () => {
  const { content } = classifierOf(await loadModel()).parts;
  for (const change of [
    { knowledge: { ...content.knowledge, sectionWeights: null } },
    { knowledge: { ...content.knowledge, senses: undefined } },
    { catalogue: { ...content.catalogue, nameLanguages: 1 } },
  ]) {
    await expect(loadModel(encodeModelFile({ ...content, ...change }))).rejects.toThrow(failure("model-damaged"));
  }
});

// The fixture is never made anew: it stands for the models that users have.
test("a file of format 1 gives the answers that it always gave", async () => {
  const model = await loadModel(
    gunzipSync(readFileSync(new URL("../../fixtures/trained-v1.model.gz", import.meta.url))),
  );
  const rows = [
    { text: "The important loans and mortgages, and a little garlic." },
    { url: "https://club.com/news/1", html: "<title>Rackets</title><p>The coach served a penalty to the players." },
  ];
  const answers = rows.map((row) => model.classify(row).topics.map(({ id, score }) => [id, score]));
  expect(answers).toEqual([[["Cooking", 0.777]], [["Sports/Tennis", 0.871]]]);
});

// `general-1` after a correction, cut down to the words of these texts.
test("a model made with general-1 gives the answers that it always gave", async () => {
  const model = await loadModel(
    gunzipSync(readFileSync(new URL("../../fixtures/adapted-general-1.model.gz", import.meta.url))),
  );
  const texts = [
    "The striker scored a goal in the football match",
    "Hypotéka s pevnou úrokovou sazbou",
    "Prune roses in the garden",
  ];
  const results = texts.map((text) => model.classify({ text }, { explain: true }));
  expect(results.map(({ topics: [{ id, score }] }) => [id, score])).toEqual([
    ["sports/football", 0.93],
    ["finance/loans", 0.876],
    ["business/agriculture", 0.818],
  ]);
  expect(results[1].evidence[0].text).toBe("Hypotéka");
});

test("saving replaces a file whole and leaves nothing else, also when it fails", async () => {
  const folder = scratchFolder();
  const path = join(folder, "a.model");
  writeFileSync(path, "old");
  await saveModelFile(path, encodeModelFile(content));
  expect(decodeModelFile(await readModelFile(path)).content).toEqual(content);
  mkdirSync(join(folder, "taken"));
  await expect(saveModelFile(join(folder, "taken"), Buffer.from("new"))).rejects.toThrow(failure("model-unwritable"));
  await expect(saveModelFile(path, 7 as never)).rejects.toThrow(failure("model-unwritable"));
  expect(decodeModelFile(readFileSync(path)).content).toEqual(content);
  expect(readdirSync(folder).sort()).toEqual(["a.model", "taken"]);
});

test("a missing file and a folder are named as such", async () => {
  const folder = scratchFolder();
  await expect(readModelFile(join(folder, "none"))).rejects.toThrow(failure("model-not-found", /none/));
  await expect(readModelFile(folder)).rejects.toThrow(failure("model-unreadable"));
});
