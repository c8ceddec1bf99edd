import type { Classifier } from "../core/model/classifier.js";
import { findEvidence } from "../core/model/find-evidence.js";
import type { Topic } from "../core/result.js";
import { keptWords } from "./judgement.js";
import type { PageContent } from "./page-content.js";

/** The words of a stored page that speak most for its topics, as its `Judgement` would have kept them. */
export function decidingWords(model: Classifier, content: PageContent, topics: readonly Topic[]): string[] {
  const { document } = model.reader.read(content.row, { contentType: content.contentType });
  const labels = topics.map(({ id }) => model.labels.indexOf(id)).filter((label) => label >= 0);
  return keptWords(labels.flatMap((label) => findEvidence(model.parts.topics, document, label)));
}
