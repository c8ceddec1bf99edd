import { readPackageJson } from "../platform.js";
import { BlockClassifier, type BlockClassifierState, type BlockWeights } from "./block-classifier.js";

/** A `BlockClassifierState` as JSON, with plain lists for its arrays. */
export const BUNDLED_BLOCK_CLASSIFIER = "models/blocks.json.gz";

type WeightLists = Record<keyof BlockWeights, number[]>;
type Stored = Omit<BlockClassifierState, "markup" | "rendered"> & Record<"markup" | "rendered", WeightLists>;

let bundled: Promise<BlockClassifier> | undefined;

/** The classifier that a model file holds, or else the bundled one. */
export async function loadBlockClassifier(state?: BlockClassifierState): Promise<BlockClassifier> {
  if (state) return new BlockClassifier(state);
  bundled ??= readBundled();
  return bundled;
}

async function readBundled(): Promise<BlockClassifier> {
  const stored = readPackageJson<Stored>(BUNDLED_BLOCK_CLASSIFIER, "the classifier of page blocks");
  const typed = ({ cues, weights, biases }: WeightLists): BlockWeights => ({
    cues: Int32Array.from(cues),
    weights: Float32Array.from(weights),
    biases: Float32Array.from(biases),
  });
  return new BlockClassifier({ ...stored, markup: typed(stored.markup), rendered: typed(stored.rendered) });
}
