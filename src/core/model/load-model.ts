import { UsageError, WebtaxonError } from "../errors.js";
import { resourcesOf } from "../features/resources.js";
import { BUNDLED_MODEL, readModelFile } from "../platform.js";
import type { LanguageProfile } from "../text/language-profile.js";
import { Classifier } from "./classifier.js";
import { damagedModel, decodeModelFile } from "./decode-model-file.js";
import { loadHead } from "./head.js";
import type { Model } from "./model.js";
import type { ModelContent } from "./model-content.js";

/** Loads the bundled model, or the one at a path, or a model file's bytes. */
export function loadModel(source?: string | Uint8Array): Promise<Model> {
  return loadClassifier(source);
}

export async function loadClassifier(source: string | Uint8Array = BUNDLED_MODEL): Promise<Classifier> {
  if (typeof source !== "string" && !(source instanceof Uint8Array)) {
    throw new UsageError("not-a-model", "A model is loaded from a path or from bytes.", {
      value: source,
      remedy: "Pass a string, a Uint8Array, or nothing for the bundled model.",
    });
  }
  const bytes = typeof source === "string" ? await readModelFile(source) : source;
  const name = typeof source === "string" ? source : "The model data";
  const { id, content: stored } = decodeModelFile(bytes, name);
  try {
    const content = stored as ModelContent;
    checkLanguages(content.languages);
    const resources = resourcesOf(content.knowledge);
    const [topics, firstPass, kinds, textKinds] = await Promise.all([
      loadHead(content.topics, resources),
      content.firstPass && loadHead(content.firstPass, resources),
      content.kinds && loadHead(content.kinds, resources),
      content.textKinds && loadHead(content.textKinds, resources),
    ]);
    const classifier = new Classifier({ bytes, id, content, resources, topics, firstPass, kinds, textKinds });
    checkAnswers(classifier);
    return classifier;
  } catch (cause) {
    throw cause instanceof WebtaxonError ? cause : damagedModel(name, "a part of the model is missing", cause);
  }
}

/** A part that is missing should show now, not at some later page. */
function checkAnswers(classifier: Classifier): void {
  const { document } = classifier.reader.read({ text: "A football match" });
  classifier.parts.resources.knowledge?.notionsOf(document);
  classifier.topic(classifier.labels[0]!, 1);
}

function checkLanguages({ languages, words, owners }: LanguageProfile): void {
  const isNamed = languages.every((language) => typeof language === "string");
  if (!isNamed || !(words instanceof Int32Array && owners instanceof Uint8Array)) {
    throw new Error("the language profile is incomplete");
  }
}
