import { readFile, stat } from "node:fs/promises";
import { messageOf, UsageError } from "../core/errors.js";
import type { Classifier } from "../core/model/classifier.js";
import { MAGIC } from "../core/model/model-file-layout.js";
import { unwritableModel } from "../core/platform.js";
import { checkOutput, type OutputKind } from "../replace-file.js";
import { decodeText } from "../sources/decode-text.js";
import type { SourceOptions } from "../sources/source.js";
import { fractionRead, openLabelled } from "./labelled-items.js";
import { TRAINING_LIMITS } from "./limits.js";
import { type TrainOptions, type TrainProgress, trainOnItems } from "./train.js";

export const MODEL_OUTPUT: OutputKind = {
  name: "a model",
  flag: "--out",
  // The format version follows: a small number, where a text would go on.
  recognises: (start) => start.startsWith(MAGIC) && start.startsWith("\0\0", MAGIC.length + 2),
  unwritable: unwritableModel,
};

interface TrainFilesOptions {
  /** Where the model is saved. */
  out: string;
  overwrite?: boolean;
  rulesFile?: string;
  taxonomyFile?: string;
  sources: SourceOptions;
  training: Omit<TrainOptions, "onProgress">;
  /** `fractionRead` is the share of the files' bytes, where that is known. */
  onProgress?: (progress: TrainProgress, fractionRead: number | undefined) => void;
}

const TEXT_FILES = {
  rules: {
    name: "rule file",
    mostBytes: TRAINING_LIMITS.ruleFileBytes,
    remedy: 'Give --rules a text file with lines such as: if "goal" then Sports',
  },
  taxonomy: {
    name: "taxonomy file",
    mostBytes: TRAINING_LIMITS.taxonomyBytes,
    remedy: "Give --taxonomy a YAML or JSON file of categories and their keywords.",
  },
};

/** Trains on files and folders, and saves the model. */
export async function trainFiles(inputs: readonly string[], options: TrainFilesOptions): Promise<Classifier> {
  const { out, rulesFile, taxonomyFile, training } = options;
  const sourceOptions = { ...options.sources, labelsOptional: taxonomyFile !== undefined };
  const sources = await openLabelled(inputs, sourceOptions, [out, training.cache, rulesFile, taxonomyFile]);
  const read = [...inputs, ...sources.files.map(({ path }) => path), rulesFile, taxonomyFile];
  await checkOutput(out, MODEL_OUTPUT, { inputs: read, overwrite: options.overwrite });
  const rules = await readText("rules", rulesFile, options.sources.encoding);
  const taxonomy = await readText("taxonomy", taxonomyFile, options.sources.encoding);
  const onProgress = (progress: TrainProgress): void => options.onProgress?.(progress, fractionRead(sources));
  const model = await trainOnItems(sources, { ...training, rules, taxonomy, onProgress });
  await model.save(out);
  return model;
}

async function readText(kind: keyof typeof TEXT_FILES, path?: string, encoding?: string): Promise<string | undefined> {
  if (path === undefined) return undefined;
  const { name, mostBytes, remedy } = TEXT_FILES[kind];
  try {
    if ((await stat(path)).size > mostBytes) throw new Error(`it is larger than ${mostBytes / 2 ** 20} MB`);
    return decodeText(path, await readFile(path), encoding);
  } catch (cause) {
    if (cause instanceof UsageError) throw cause;
    const problem = `The ${name} ${path} cannot be read: ${messageOf(cause)}.`;
    throw new UsageError(`unreadable-${kind}`, problem, { value: path, remedy, cause });
  }
}
