import type { SparseVector } from "../learners/sparse-vector.js";
import type { Storable } from "../typed-arrays.js";
import type { FeaturizerCollector, FeaturizerKind, FeaturizerOutput, FeaturizerReader } from "./featurizer-kind.js";
import type { Resources } from "./resources.js";
import { VectorWriter } from "./vector-writer.js";
import { openingOf } from "./word-table/opening.js";

/** A kind that learns nothing from the training pages, such as an embedding. Its state is its options. */
export function fixedFeaturizer<Options extends Storable>(
  defaults: Options,
  open: (options: Options, resources: Resources) => FeaturizerReader | Promise<FeaturizerReader>,
): FeaturizerKind<Options, Options> {
  return {
    defaults,
    collect: async (options, resources) => collectorOf(await open(options, resources)),
    load: async (options, resources) => open(options, resources),
  };
}

/** Has a featurizer read only a page's first words, if a number is given. */
export function readingAtMost(count: number | undefined, reader: FeaturizerReader): FeaturizerReader {
  if (count === undefined) return reader;
  return {
    ...reader,
    read: (document, output) => reader.read(openingOf(document, count), output),
    attribute: (document, weightOf, credits) => reader.attribute?.(openingOf(document, count), weightOf, credits),
  };
}

function collectorOf<Options extends Storable>(reader: FeaturizerReader): FeaturizerCollector<Options, Options> {
  const vectors: SparseVector[] = [];
  const writer = new VectorWriter();
  const write = (row: number, output: FeaturizerOutput): void => {
    const { indices, values } = vectors[row]!;
    for (let at = 0; at < indices.length; at++) output.push(indices[at]!, values[at]!);
  };
  return {
    add(document): void {
      writer.clear();
      reader.read(document, writer);
      vectors.push(writer.copy());
    },
    fit: (_sample, options) => ({
      size: reader.size,
      write,
      nameOf: (feature) => reader.nameOf(feature),
      state: () => options,
    }),
  };
}
