import { setImmediate as nextTurn } from "node:timers/promises";
import { WebtaxonError } from "../core/errors.js";
import { adjustedScorer } from "../core/model/adjustment.js";
import { type Classifier, classifierOf } from "../core/model/classifier.js";
import { loadHead } from "../core/model/head.js";
import type { Model } from "../core/model/model.js";
import { siteOf } from "../core/page/address.js";
import { hasContent } from "../core/result.js";
import { classifierOfContent } from "../train/encode-model-file.js";
import { AdjustmentFitter, type AdjustmentOptions } from "../train/fit-adjustment.js";
import { correctedPages } from "./corrected-pages.js";
import type { Directory } from "./directory.js";
import { DIRECTORY_LIMITS } from "./limits.js";
import { type AdaptationScore, type GroupedPage, scoreAdaptation } from "./score-adaptation.js";

export interface Adaptation extends AdaptationScore {
  model: Classifier;
  /** The corrected pages that it learned from. */
  corrections: number;
}

interface AdaptOptions extends Partial<AdjustmentOptions> {
  seed?: number;
  name?: string;
}

const DEFAULTS: AdjustmentOptions = { sharpness: 2, restraint: 0.03 };
const ADAPTED = "+corrections";

/**
 * A model that has learned the directory's corrections; nothing is stored. An earlier adaptation is replaced rather
 * than built on, so that a correction that was undone is unlearned.
 */
export async function adaptModel(directory: Directory, model: Model, options: AdaptOptions = {}): Promise<Adaptation> {
  const classifier = classifierOf(model);
  const { content, resources } = classifier.parts;
  const { adjustment: earlier, ...state } = content.topics;
  const pages = await readCorrections(directory, classifier);
  const plainName = model.name.endsWith(ADAPTED) ? model.name.slice(0, -ADAPTED.length) : model.name;
  if (pages.length === 0) {
    if (!earlier) throw noCorrections(model);
    const plain = await classifierOfContent({ ...content, name: options.name ?? plainName, topics: state });
    return { model: plain, corrections: 0, heldOut: 0, verdict: "unclear" };
  }
  const head = await loadHead(state, resources);
  const fitter = new AdjustmentFitter(head, state.calibration, pages, { ...DEFAULTS, ...options });
  const topics = { ...state, adjustment: fitter.fit([...pages.keys()]) };
  const adapted = await classifierOfContent({ ...content, name: options.name ?? plainName + ADAPTED, topics });
  const learned = { model: adapted, corrections: pages.length };
  if (adapted.id === model.id) return { ...learned, heldOut: 0, verdict: "unchanged" };
  const score = await scoreAdaptation(pages, {
    inUse: classifier.parts.topics,
    earlier,
    adaptedTo: (rows) => adjustedScorer(head.scorer, fitter.fit(rows), state.calibration, head.features.size),
    seed: options.seed ?? 0,
  });
  return { ...learned, ...score };
}

async function readCorrections(directory: Directory, model: Classifier): Promise<GroupedPage[]> {
  const { tree, features } = model.parts.topics;
  const pages: GroupedPage[] = [];
  const groups = new Map<string | number, number>();
  for await (const { row, contentType, topics, host } of correctedPages(directory.db)) {
    await nextTurn();
    const labels = topics.map((topic) => tree.indexOf(topic)).filter((label) => label >= 0);
    const { document, status } = model.reader.read(row, { contentType });
    if (labels.length === 0 || !hasContent({ status })) continue;
    const site = siteOf(host ?? "") ?? pages.length;
    if (!groups.has(site)) groups.set(site, groups.size);
    const { indices, values } = features.vectorOf(document);
    pages.push({ vector: { indices: indices.slice(), values: values.slice() }, labels, group: groups.get(site)! });
    if (pages.length === DIRECTORY_LIMITS.learnedPages) break;
  }
  return pages;
}

function noCorrections(model: Model): WebtaxonError {
  return new WebtaxonError("no-corrections", `No stored page has a correction to a topic of the model ${model.name}.`, {
    remedy: "Store pages with classify --db, then correct some with: webtaxon correct ADDRESS TOPIC",
  });
}
