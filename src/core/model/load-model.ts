import { WebtaxonError } from "../errors.js";
import { resourcesOf, wordTableIn } from "../features/resources.js";
import type { TopicId } from "../ids.js";
import type { LanguageProfile } from "../text/language-profile.js";
import { Classifier } from "./classifier.js";
import { damagedModel, decodeModelFile } from "./decode-model-file.js";
import { FrontJudge } from "./front-judge.js";
import { loadHead } from "./head.js";
import type { Model } from "./model.js";
import type { ModelContent } from "./model-content.js";
import { type ModelSource, readModelSource } from "./model-source.js";
import { PortalJudge } from "./portal-judge.js";
import { RiskJudge } from "./risk-judge.js";

const URL_TEXT = /^(?:https?:\/\/|file:\/\/|blob:)/i;

/**
 * Loads the bundled model, whose topic ids are literal types.
 *
 * @example
 * const model = await loadModel();
 * model.classify({ text: "Who won the tennis final?" }).topics[0]?.id; // "sports/tennis"
 */
export function loadModel(): Promise<Model<TopicId>>;
/**
 * Loads a model file from its path, URL or bytes. In a browser a path is relative to the page. Its labels are strings,
 * unless you name their type: `TopicId` for a copy of the bundled model.
 *
 * @example
 * const mine = await loadModel("mine.model");
 * const general = await loadModel<TopicId>(new URL("general.model", import.meta.url));
 */
export function loadModel<Label extends string = string>(
  source: ModelSource | undefined,
): Promise<Model<NoInfer<Label>>>;
export function loadModel(source?: ModelSource): Promise<Model> {
  const isUrl = typeof source === "string" && URL_TEXT.test(source) && URL.canParse(source);
  return loadClassifier(isUrl ? new URL(source) : source);
}

/** As `loadModel`, but in Node a string is always a path. */
export async function loadClassifier(source?: ModelSource): Promise<Classifier> {
  const [bytes, name] = await readModelSource(source);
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
    const risks = content.risks && new RiskJudge(content.risks, topics, wordTableIn(resources).pieces!.counter);
    const fronts = content.fronts && new FrontJudge(content.fronts);
    const portals = content.portals && new PortalJudge(content.portals, topics);
    const heads = { topics, firstPass, kinds, textKinds };
    const classifier = new Classifier({ bytes, id, content, resources, ...heads, risks, fronts, portals });
    checkAnswers(classifier);
    return classifier;
  } catch (cause) {
    throw cause instanceof WebtaxonError ? cause : damagedModel(name, "a part of the model is missing", cause);
  }
}

/** A part that is missing should show now, not at some later page. */
function checkAnswers(classifier: Classifier): void {
  classifier.reader.read({ text: "A football match" });
  classifier.topic(classifier.labels[0]!, 1);
}

function checkLanguages({ languages, words, owners }: LanguageProfile): void {
  const isNamed = languages.every((language) => typeof language === "string");
  if (!isNamed || !(words instanceof Int32Array && owners instanceof Uint8Array)) {
    throw new Error("the language profile is incomplete");
  }
}
