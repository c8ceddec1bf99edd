import { constants } from "node:fs";
import { access, readFile, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { messageOf, UsageError, WebtaxonError } from "../errors.js";
import type { Classifier } from "../model/classifier.js";
import { unwritableModel } from "../model/save-model-file.js";
import { TRAINING_LIMITS } from "../model/training-limits.js";
import { decodeText } from "../sources/decode-text.js";
import { openSources } from "../sources/open-sources.js";
import type { SourceOptions, Sources } from "../sources/source.js";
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
  const skipPaths = [out, training.cache, rulesFile].filter((path) => path !== undefined);
  const sources = await openSources(inputs, { ...options.sources, labelled: true, skipPaths });
  checkFolders(sources);
  await checkOut(out, [...sources.files.map(({ path }) => path), ...(rulesFile ? [rulesFile] : [])]);
  const rules = rulesFile === undefined ? undefined : await readRules(rulesFile, options.sources.encoding);
  const onProgress = (progress: TrainProgress): void =>
    options.onProgress?.(progress, sources.totalBytes ? sources.bytesRead / sources.totalBytes : undefined);
  const model = await trainOnItems(sources, { ...training, rules, onProgress });
  await model.save(out);
  return model;
}

function checkFolders({ emptyFolders }: Sources): void {
  if (emptyFolders.length === 0) return;
  const others = emptyFolders.length > 1 ? `, nor do ${emptyFolders.length - 1} more` : "";
  throw new WebtaxonError("empty-class", `The class folder ${emptyFolders[0]} holds no page${others}.`, {
    value: emptyFolders,
    remedy: "Put HTML or text files in it, or remove it.",
  });
}

/** Before the work rather than after it. */
async function checkOut(out: string, inputs: readonly string[]): Promise<void> {
  const target = resolve(out);
  const existing = await stat(target).catch(() => undefined);
  if ((existing && !existing.isFile()) || inputs.some((input) => resolve(input) === target)) {
    throw new UsageError("invalid-output", `${out} is ${existing?.isFile() ? "one of the inputs" : "not a file"}.`, {
      value: out,
      remedy: "Give --out the name of the model file, such as mine.model.",
    });
  }
  for (let folder = dirname(target); ; folder = dirname(folder)) {
    try {
      return await access(folder, constants.W_OK);
    } catch (cause) {
      const isMissing = (cause as NodeJS.ErrnoException).code === "ENOENT";
      if (!isMissing || folder === dirname(folder)) throw unwritableModel(out, cause);
    }
  }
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
