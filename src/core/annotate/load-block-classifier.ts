import { gunzipSync } from "node:zlib";
import { readPackageFile } from "../platform.js";
import { BlockClassifier, type BlockClassifierState, type BlockWeights } from "./block-classifier.js";

/** A `BlockClassifierState` as JSON, with plain lists for its arrays. */
export const BUNDLED_BLOCK_CLASSIFIER = "models/blocks.json.gz";

let bundled: Promise<BlockClassifier> | undefined;

/** The classifier that a model file holds, or else the bundled one. */
export async function loadBlockClassifier(state?: BlockClassifierState): Promise<BlockClassifier> {
  if (state) return new BlockClassifier(state);
  bundled ??= readBundled();
  return bundled;
}

async function readBundled(): Promise<BlockClassifier> {
  const stored = JSON.parse(gunzipSync(readPackageFile(BUNDLED_BLOCK_CLASSIFIER)).toString());
  const typed = ({ cues, weights, biases }: Record<keyof BlockWeights, number[]>): BlockWeights => ({
    cues: Int32Array.from(cues),
    weights: Float32Array.from(weights),
    biases: Float32Array.from(biases),
  });
  return new BlockClassifier({ ...stored, markup: typed(stored.markup), rendered: typed(stored.rendered) });
}
