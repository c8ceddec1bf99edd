import type { Classifier } from "./classifier.js";
import { encodeModelFile } from "./encode-model-file.js";
import { loadClassifier } from "./load-model.js";
import type { ModelContent } from "./model-content.js";

/** A newly trained model goes through its file's bytes, so that it answers just as it will after saving and loading. */
export function classifierOfContent(content: ModelContent): Promise<Classifier> {
  return loadClassifier(encodeModelFile(content));
}
