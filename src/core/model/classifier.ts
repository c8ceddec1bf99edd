import { UsageError } from "../errors.js";
import type { Document } from "../features/document.js";
import { type Resources, WORD_TABLE_FEATURIZERS } from "../features/resources.js";
import { withoutSubjectNames } from "../features/subject-names.js";
import { type Coverage, coverageOf } from "../features/word-table/word-table.js";
import type { KindId } from "../ids.js";
import type { SparseVector } from "../learners/sparse-vector.js";
import { checkOptions } from "../options.js";
import { declaresAdult } from "../page/declares-adult.js";
import { isScriptShell } from "../page/page-status.js";
import { saveModelFile } from "../platform.js";
import { httpFailure, identityOf, type Result, type Risk, type Topic } from "../result.js";
import type { InputRow } from "../row.js";
import { scoreOf, spreadOf } from "./calibration.js";
import { Catalogue } from "./catalogue.js";
import { ADULT, type Leaning, withAdultFirst } from "./decider.js";
import { DocumentReader, type Reading } from "./document-reader.js";
import { Embedder } from "./embedding.js";
import { findEvidence } from "./find-evidence.js";
import type { FrontJudge } from "./front-judge.js";
import type { Head } from "./head.js";
import { CLASSIFY_OPTIONS, type ClassifyOptions, type Model, type PageContext } from "./model.js";
import type { ModelContent } from "./model-content.js";
import { PLAIN_ROLES, plainRolesOf } from "./plain-roles.js";
import { isFrontPage, type PortalJudge } from "./portal-judge.js";
import type { RiskJudge } from "./risk-judge.js";

export interface ClassifierParts {
  readonly bytes: Uint8Array;
  readonly id: string;
  readonly content: ModelContent;
  readonly resources: Resources;
  readonly topics: Head;
  /** Only in a model that reads neighbours. */
  readonly firstPass?: Head;
  readonly kinds: Head | undefined;
  readonly textKinds: Head | undefined;
  readonly risks: RiskJudge | undefined;
  readonly fronts: FrontJudge | undefined;
  readonly portals: PortalJudge | undefined;
}

/** What the learner made of a document. */
interface Scoring {
  readonly scores: Float32Array;
  readonly isAdult: boolean;
  readonly doubt: Doubt | undefined;
  readonly risks: Risk[] | undefined;
  /** What the judges of risks, front pages and portals make of the topics. */
  readonly leanings: Leaning[];
}

/** Labels are places in the topic head's tree. */
interface Decision {
  readonly accepted: readonly number[];
  readonly runnersUp: readonly number[];
  readonly probabilityOf: (label: number) => number;
}

type Doubt = Exclude<Coverage, "read"> | "no-feature";

/** Lowers the scores of a language that the model does not read, since they were calibrated on those that it does. */
const OTHER_LANGUAGE_TRUST = 0.5;
/** A title or a query has no kind, whatever its score. */
const LEAST_WORDS_FOR_A_KIND = 15;

/** A loaded model. Users see it as a `Model`; the rest serves callers that need more than a result. */
export class Classifier implements Model {
  readonly name: string;
  readonly id: string;
  readonly labels: readonly string[];
  readonly catalogue: Catalogue;
  readonly reader: DocumentReader;
  private readonly hasOwnWords: boolean;
  /** Copying an object is far quicker than building one. */
  private blankScores: Record<string, number> | undefined;
  private roleWords: ReadonlySet<string> | undefined;
  private embedder: Embedder | undefined;

  constructor(readonly parts: ClassifierParts) {
    const { content } = parts;
    this.name = content.name;
    this.id = parts.id;
    this.labels = parts.topics.labels;
    this.catalogue = new Catalogue(content.catalogue);
    this.hasOwnWords = parts.topics.features.blocks.some(({ kind }) => isOwnKind(kind));
    this.reader = new DocumentReader(content.languages, content.reading);
  }

  classify(row: InputRow, given: ClassifyOptions = {}): Result {
    const options = checkOptions("classify", CLASSIFY_OPTIONS, given);
    return this.resultOf(row, this.reader.read(row, options), options);
  }

  /** The second half of `classify`, for a caller who also needs the page that was read. */
  resultOf(
    row: InputRow,
    { document, status, warnings }: Reading,
    options: ClassifyOptions = {},
    lean?: Leaning,
  ): Result {
    const { httpStatus } = options;
    const failure = httpStatus === undefined ? undefined : httpFailure(httpStatus);
    const { language, page } = document;
    const result = identityOf(row) as Result;
    if (httpStatus !== undefined) result.httpStatus = httpStatus;
    result.status = failure?.status ?? status;
    if (language) result.language = language;
    if (page.metadata.title) result.title = page.metadata.title;
    result.topics = [];
    result.warnings = [...warnings];
    result.model = this.name;
    if (failure) result.error = failure.error;
    if (result.status === "ok") this.answer(result, document, options, lean);
    return result;
  }

  embed(row: InputRow, given: PageContext = {}): Float32Array | undefined {
    const context = checkOptions("embed", CLASSIFY_OPTIONS, given);
    this.embedder ??= new Embedder(this.parts);
    return this.embedder.embed(row, context);
  }

  save(path: string): Promise<void> {
    return saveModelFile(path, this.parts.bytes);
  }

  toBytes(): Uint8Array {
    return this.parts.bytes;
  }

  private answer(result: Result, document: Document, options: ClassifyOptions, lean: Leaning | undefined): void {
    const { minScore = this.parts.content.topics.minScore } = options;
    const kind = this.kindOf(document, minScore === 0);
    const scoring = this.score(document, kind?.id);
    if (scoring.doubt === "nonsense" && this.parts.content.catalogue) {
      result.status = "empty";
      return;
    }
    if (scoring.doubt === "other-language") result.warnings.push("unsupported-language");
    if (lean) scoring.leanings.push(lean);
    const decision = this.decide(scoring, minScore, options.top ?? 0);
    if (decision.accepted.length === 0 && !document.layout && isScriptShell(document.page, document.words)) {
      result.status = "needs-rendering";
      return;
    }
    this.present(result, document, decision, options);
    if (kind) result.kind = kind;
    if (scoring.risks) result.risks = scoring.risks;
  }

  private score(document: Document, kind: KindId | undefined): Scoring {
    const { topics, risks, fronts, portals } = this.parts;
    const vector = topics.features.vectorOf(document);
    const scores = topics.scorer.score(vector);
    const isAdult = this.catalogue.has(ADULT) && declaresAdult(document.page);
    const doubt = isAdult ? undefined : this.doubtAbout(document, vector, scores);
    if (doubt) return { scores, isAdult, doubt, risks: undefined, leanings: [] };
    const finding = risks?.judge(document, vector, scores, isAdult);
    const isFront = isFrontPage(document, kind);
    const front = isFront ? fronts?.judge(vector) : undefined;
    const portal = isFront ? portals?.judge(document, vector, scores) : undefined;
    const leanings = [front, finding?.lean, portal].filter((lean) => lean !== undefined);
    return { scores, isAdult, doubt, risks: finding?.risks, leanings };
  }

  /** Accepts no label where the model is unsure; the best ones are then runners-up. */
  private decide({ scores, isAdult, doubt, leanings }: Scoring, minScore: number | undefined, top: number): Decision {
    const { topics } = this.parts;
    const predicted = topics.decide(scores, leanings);
    const prediction = isAdult ? withAdultFirst(predicted, topics.tree) : predicted;
    const { accepted, probabilities } = prediction;
    const curve = isAdult ? undefined : this.parts.content.topics.curve;
    const trust = doubt === "other-language" ? OTHER_LANGUAGE_TRUST : 1;
    const probabilityOf = (label: number): number => trust * scoreOf(probabilities[label]!, curve);
    const isSure = minScore === 0 || (!doubt && probabilityOf(topics.tree.rootOf(accepted[0]!)) >= (minScore ?? 0));
    const more = top > accepted.length ? topics.runnersUp(prediction, top - accepted.length) : [];
    return {
      accepted: isSure ? accepted : [],
      runnersUp: isSure ? more : [...accepted, ...more].slice(0, top),
      probabilityOf,
    };
  }

  private present(result: Result, document: Document, decision: Decision, options: ClassifyOptions): void {
    const { topics } = this.parts;
    const { accepted, runnersUp, probabilityOf } = decision;
    const topicOf = (label: number): Topic => this.topic(topics.labels[label]!, probabilityOf(label), options);
    result.status = accepted.length > 0 ? "ok" : "unsure";
    result.topics = accepted.map(topicOf);
    for (const label of runnersUp) result.topics.push(Object.assign(topicOf(label), { runnerUp: true as const }));
    if (options.explain) result.evidence = accepted.flatMap((label) => findEvidence(topics, document, label));
    if (options.scores) {
      this.blankScores ??= Object.fromEntries(topics.tree.roots.map((root) => [topics.labels[root]!, Number.NaN]));
      result.scores = { ...this.blankScores };
      for (const root of topics.tree.roots) result.scores[topics.labels[root]!] = rounded(probabilityOf(root));
    }
  }

  /** Why the scores mean nothing, however high they are; undefined if they do. */
  private doubtAbout(document: Document, vector: SparseVector, scores: Float32Array): Doubt | undefined {
    const { topics, resources, content } = this.parts;
    // A user's model also knows the words of its own pages, in whatever language.
    if (this.hasOwnWords && topics.features.kindsIn(vector).some(isOwnKind)) return undefined;
    if (resources.knowledge) {
      const coverage = coverageOf(resources.knowledge, document);
      if (coverage !== "read") return coverage;
    }
    // Written rules may say what a page is that has none of their words.
    const hasDefault = content.topics.learners.ofClasses.learner === "rules" && spreadOf(scores) > 0;
    return vector.indices.length > 0 || hasDefault ? undefined : "no-feature";
  }

  private kindOf(document: Document, mayGuess: boolean): Result["kind"] {
    const name = document.page.markup.elementCount > 0 ? "kinds" : "textKinds";
    const head = this.parts[name];
    if (!head || (!mayGuess && name === "textKinds" && document.words.count < LEAST_WORDS_FOR_A_KIND)) return undefined;
    let prediction = head.predict(document);
    const unnamed = PLAIN_ROLES.includes(head.labels[prediction.accepted[0]!]!) && this.withoutSubjects(document, name);
    if (unnamed) prediction = head.predict(unnamed);
    const { accepted, probabilities } = prediction;
    const score = probabilities[accepted[0]!]!;
    if (!mayGuess && score < (this.parts.content[name]!.minScore ?? 0)) return undefined;
    return { id: head.labels[accepted[0]!] as KindId, score: rounded(score) };
  }

  /** `Contact lenses` is a contact page only if the rest of it says so. */
  private withoutSubjects(document: Document, head: "kinds" | "textKinds"): Document | undefined {
    const { content, resources } = this.parts;
    this.roleWords ??= new Set(plainRolesOf(content[head]!).words);
    return resources.knowledge && withoutSubjectNames(document, this.roleWords, resources.knowledge);
  }

  /** A label as results give it. */
  topic(id: string, score: number, options: Pick<ClassifyOptions, "names" | "iab"> = {}): Topic {
    const topic: Topic = { id, name: this.catalogue.nameOf(id, options.names), score: rounded(score) };
    const iab = options.iab ? this.catalogue.iabOf(id) : undefined;
    if (iab) topic.iab = iab;
    return topic;
  }
}

function isOwnKind(featurizer: string): boolean {
  return !WORD_TABLE_FEATURIZERS.includes(featurizer);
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
