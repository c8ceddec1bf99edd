import { readFile, stat } from "node:fs/promises";
import { messageOf, UsageError } from "../errors.js";
import type { Classifier } from "../model/classifier.js";
import { unwritableModel } from "../model/save-model-file.js";
import { TRAINING_LIMITS } from "../model/training-limits.js";
import { decodeText } from "../sources/decode-text.js";
import type { SourceOptions } from "../sources/source.js";
import { checkOutput } from "./check-output.js";
import { fractionRead, openLabelled } from "./open-labelled.js";
import { type TrainOptions, type TrainProgress, trainOnItems } from "./train.js";

export interface TrainFilesOptions {
  /** Where the model is saved. */
  out: string;
  rulesFile?: string;
  sources: SourceOptions;
  training: Omit<TrainOptions, "onProgress">;
  /** `fractionRead` is the share of the files' bytes, where that is known. */
  onProgress?: (progress: TrainProgress, fractionRead: number | undefined) => void;
}

/** Trains on files and folders, and saves the model. */
export async function trainFiles(inputs: readonly string[], options: TrainFilesOptions): Promise<Classifier> {
  const { out, rulesFile, training } = options;
  const sources = await openLabelled(inputs, options.sources, [out, training.cache, rulesFile]);
  await checkOutput(out, [...sources.files.map(({ path }) => path), rulesFile], {
    remedy: "Give --out the name of the model file, such as mine.model.",
    unwritable: unwritableModel,
  });
  const rules = rulesFile === undefined ? undefined : await readRules(rulesFile, options.sources.encoding);
  const onProgress = (progress: TrainProgress): void => options.onProgress?.(progress, fractionRead(sources));
  const model = await trainOnItems(sources, { ...training, rules, onProgress });
  await model.save(out);
  return model;
}

async function readRules(path: string, encoding: string | undefined): Promise<string> {
  try {
    if ((await stat(path)).size > TRAINING_LIMITS.ruleFileBytes) throw new Error("it is larger than 16 MB");
    return decodeText(await readFile(path), encoding);
  } catch (cause) {
    throw new UsageError("unreadable-rules", `The rule file ${path} cannot be read: ${messageOf(cause)}.`, {
      value: path,
      remedy: 'Give --rules a text file with lines such as: if "goal" then Sports',
      cause,
    });
  }
}
