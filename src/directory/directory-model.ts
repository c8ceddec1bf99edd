import type { Classifier } from "../core/model/classifier.js";
import { loadClassifier } from "../core/model/load-model.js";
import type { Directory } from "./directory.js";

/** The model at a path, or else the directory's own, or else the bundled one. Nothing is written. */
export async function chooseModel(directory: Directory, path?: string): Promise<Classifier> {
  return path === undefined ? directory.ownModel() : loadClassifier(path);
}

/** `chooseModel` for a caller that will store pages: the model is recorded, or refused if its taxonomy is another. */
export async function directoryModel(directory: Directory, path?: string): Promise<Classifier> {
  const model = await chooseModel(directory, path);
  await directory.useModel(model);
  return model;
}
