import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { KIND_IDS, TOPIC_IDS } from "../../src/core/ids.js";
import { loadClassifier } from "../../src/core/model/load-model.js";
import { packageFile } from "../../src/core/platform.js";
import { runNode, userProject } from "../support/bundles.js";

test("the lists of ids are the bundled model's", async () => {
  const { labels, parts } = await loadClassifier();
  expect(TOPIC_IDS.toSorted()).toEqual(labels.toSorted());
  expect(new Set(KIND_IDS)).toEqual(new Set([...parts.kinds.labels, ...(parts.textKinds?.labels ?? [])]));
});

const PROGRAM = `import { classifyAll, type Model, openPipeline, type Result, train } from "webtaxon";
import { loadModel, type TopicId } from "webtaxon/core";

const general = await loadModel();
const result = general.classify({ text: "" });
result.topics[0]?.id === "sports/tennis" || result.topics[0]?.id === "real-estate";
result.kind?.id === "pricing" && result.status === "needs-rendering";
// @ts-expect-error
result.topics[0]?.id === "sports/tenis";
// @ts-expect-error
result.evidence?.[0]?.topic === "food/tennis";
// @ts-expect-error
result.kind?.id === "prising";
// @ts-expect-error
result.status === "okay";
// @ts-expect-error
(await loadModel<TopicId>("general.model")).labels.includes("sprots");

const mine = await train([]);
mine.classify({ text: "" }).topics[0]?.id === "Cooking";
(await loadModel("mine.model")).labels.includes("Cooking");
export const plain: [Model, Result] = [general, result];

for await (const { topics } of classifyAll([], { model: mine })) topics[0]?.id === "Cooking";
for await (const { topics } of classifyAll([], { top: 2 })) {
  topics[0]?.id === "sports";
  // @ts-expect-error
  topics[0]?.id === "sprots";
}
(await (await openPipeline({ model: mine })).classify("")).topics[0]?.id === "Cooking";
// @ts-expect-error
(await (await openPipeline()).classify("")).topics[0]?.id === "sprots";
`;

test("a misspelt built-in id does not compile, and a user's own label does", async () => {
  const project = userProject();
  writeFileSync(join(project, "use.ts"), PROGRAM);
  const flags = ["--strict", "--noEmit", "--skipLibCheck", "--module", "nodenext", "use.ts"];
  const { stdout } = await runNode(project, packageFile("node_modules/.bin/tsc"), ...flags).catch((failed) => failed);
  expect(stdout).toBe("");
});
