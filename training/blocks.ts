// Trains the bundled block classifier: npx tsx training/blocks.ts DATA_FOLDER [LAYOUT_CACHE]. It needs Chromium.
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { dataFolder } from "../bench/support/data-folder.js";
import type { BlockClassifierState } from "../dist/core/annotate/block-classifier.js";
import { CUES_VERSION } from "../dist/core/annotate/describe-blocks.js";
import { BUNDLED_BLOCK_CLASSIFIER } from "../dist/core/annotate/load-block-classifier.js";
import { packageFile } from "../dist/package-file.js";
import { fitBlockWeights } from "./fit-block-weights.js";
import { renderedPages, savedPages } from "./marked-pages.js";

const folder = dataFolder();
const state: BlockClassifierState = {
  cuesVersion: CUES_VERSION,
  markup: fitBlockWeights(savedPages(folder)),
  rendered: fitBlockWeights(await renderedPages(folder, process.argv[3])),
};
const asList = (_key: string, value: unknown): unknown =>
  ArrayBuffer.isView(value) ? Array.from(value as Float32Array, (number) => Number(number.toFixed(3))) : value;
const bytes = gzipSync(JSON.stringify(state, asList));
writeFileSync(packageFile(BUNDLED_BLOCK_CLASSIFIER), bytes);
console.log(`${packageFile(BUNDLED_BLOCK_CLASSIFIER)}: ${bytes.length} bytes`);
