import { UsageError } from "../errors.js";
import type { Document } from "../features/document.js";
import type { Resources } from "../features/resources.js";
import type { InputRow } from "../input-row.js";
import { declaresAdult } from "../page/declares-adult.js";
import { httpFailure, identityOf, type Result, type Topic } from "../result.js";
import { Catalogue } from "./catalogue.js";
import { DocumentReader, type Reading } from "./document-reader.js";
import { findEvidence } from "./find-evidence.js";
import { FULL_GRASP, graspOf } from "./grasp.js";
import type { Head } from "./head.js";
import type { ClassifyOptions, Model } from "./model.js";
import type { ModelContent } from "./model-content.js";
import { saveModelFile } from "./save-model-file.js";
import { ADULT, withAdultFirst } from "./with-adult-first.js";

export interface ClassifierParts {
  readonly bytes: Uint8Array;
  readonly id: string;
  readonly content: ModelContent;
  readonly resources: Resources;
  readonly topics: Head;
  /** Only in a model that reads neighbours. */
  readonly firstPass?: Head;
  readonly kinds: Head | undefined;
}

/** A loaded model. Users see it as a `Model`; the rest serves the jobs that need more than a result. */
export class Classifier implements Model {
  readonly name: string;
  readonly id: string;
  readonly labels: readonly string[];
  readonly catalogue: Catalogue;
  readonly reader: DocumentReader;

  constructor(readonly parts: ClassifierParts) {
    const { content } = parts;
    this.name = content.name;
    this.id = parts.id;
    this.labels = parts.topics.labels;
    this.catalogue = new Catalogue(content.catalogue);
    this.reader = new DocumentReader(content.languages, content.reading);
  }

  classify(row: InputRow, options: ClassifyOptions = {}): Result {
    return this.resultOf(row, this.reader.read(row, options), options);
  }

  /** The second half of `classify`, for a caller who also needs the page that was read. */
  resultOf(row: InputRow, { document, status, warnings }: Reading, options: ClassifyOptions = {}): Result {
    const { httpStatus } = options;
    const failure = httpStatus === undefined ? undefined : httpFailure(httpStatus);
    const { language, page } = document;
    const result: Result = {
      ...identityOf(row),
      ...(httpStatus !== undefined && { httpStatus }),
      status: failure?.status ?? status,
      ...(language && { language }),
      ...(page.metadata.title && { title: page.metadata.title }),
      topics: [],
      warnings: [...warnings],
      model: this.name,
      ...(failure && { error: failure.error }),
    };
    if (result.status === "ok") this.answer(result, document, options);
    return result;
  }

  save(path: string): Promise<void> {
    return saveModelFile(path, this.parts.bytes);
  }

  toBytes(): Uint8Array {
    return this.parts.bytes;
  }

  private answer(result: Result, document: Document, options: ClassifyOptions): void {
    const { topics, kinds, resources, content } = this.parts;
    // Only the built-in topics rest on the word table alone; a user's model also knows the words of its own pages.
    const grasp = content.catalogue && resources.knowledge ? graspOf(resources.knowledge, document) : FULL_GRASP;
    const isAdult = this.catalogue.has(ADULT) && declaresAdult(document.page);
    if (grasp.isNonsense && !isAdult) {
      result.status = "empty";
      return;
    }
    if (grasp.isUnsupported) result.warnings.push("unsupported-language");
    const predicted = topics.predict(document);
    const prediction = isAdult ? withAdultFirst(predicted, topics.tree) : predicted;
    const { accepted, probabilities } = prediction;
    const trust = isAdult ? 1 : grasp.trust;
    const topicOf = (label: number): Topic => this.topic(topics.labels[label]!, trust * probabilities[label]!, options);
    result.topics = accepted.map(topicOf);
    const wanted = (options.top ?? 0) - accepted.length;
    for (const label of wanted > 0 ? topics.runnersUp(prediction, wanted) : []) {
      result.topics.push({ ...topicOf(label), runnerUp: true });
    }
    if (options.explain) result.evidence = accepted.flatMap((label) => findEvidence(topics, document, label));
    if (kinds && document.page.markup.elementCount > 0) {
      const kind = kinds.predict(document);
      const best = kind.accepted[0]!;
      result.kind = { id: kinds.labels[best]!, score: rounded(kind.probabilities[best]!) };
    }
  }

  /** A label as results give it. */
  topic(id: string, score: number, options: Pick<ClassifyOptions, "names" | "iab"> = {}): Topic {
    const iab = options.iab ? this.catalogue.iabOf(id) : undefined;
    return { id, name: this.catalogue.nameOf(id, options.names), score: rounded(score), ...(iab && { iab }) };
  }
}

function rounded(probability: number): number {
  return Math.min(1, Math.round(probability * 1000) / 1000);
}

/** The classifier behind a model that a user passed in. */
export function classifierOf(model: Model): Classifier {
  if (model instanceof Classifier) return model;
  throw new UsageError("not-a-model", "The model is not one that webtaxon made.", {
    value: model,
    remedy: "Pass what `await loadModel()` or `await train()` gave.",
  });
}
