import type { Classifier } from "../core/model/classifier.js";
import type { Leaning } from "../core/model/decider.js";
import type { Reading } from "../core/model/document-reader.js";
import type { ClassifyOptions } from "../core/model/model.js";
import { hasPublicSuffix } from "../core/page/address.js";
import { isLandingPage } from "../core/page/landing-page.js";
import { HAS_PACKAGE_FILES } from "../core/platform.js";
import { hasContent, type Result } from "../core/result.js";
import type { InputRow } from "../core/row.js";
import { knownSites } from "./known-sites.js";
import { isDoubtfulPiracy, withListedRisks, withoutDoubtfulPiracy } from "./listed-risks.js";
import { addressOf } from "./lookup.js";

/** These read alike on every site. */
const ALIKE_KINDS = new Set(["login", "signup", "contact", "legal"]);
/** Of a page with so few words, the site says more than the words do. */
const FEW_WORDS = 30;
/** A page whose best root is this likely says plainly what it is about. */
const PLAINLY = 0.9;
/** Times the odds that the site's topic is right: how much likelier that topic becomes. */
const GAIN = 2;
const MOST_GAIN = 40;
/** A page with little to say gives the site's topic next to nothing, so the gain applies to at least this. */
const LEAST_SHARE = 0.04;

/** Only a model of the built-in topics does, and not in a bundle that runs without the package. */
export function usesKnownSites(model: Classifier): boolean {
  return HAS_PACKAGE_FILES && model.catalogue.nameLanguages.length > 0;
}

/** A page's result. On a front page, and on one with little of its own to say, what is known of its site counts. */
export function resultOnSite(model: Classifier, row: InputRow, reading: Reading, options: ClassifyOptions): Result {
  const own = model.resultOf(row, reading, options);
  if (!hasContent(own) || !usesKnownSites(model)) return own;
  const saysLittle = ALIKE_KINDS.has(own.kind?.id ?? "") || reading.document.words.count < FEW_WORDS;
  const siteCounts = saysLittle || isLandingPage(reading.document.page.url);
  const url = siteCounts || own.risks?.some(isDoubtfulPiracy) ? addressOf(row) : undefined;
  const facts = url && hasPublicSuffix(url.hostname) ? knownSites().about(url) : undefined;
  if (!facts) return own;
  if (!siteCounts) return withoutDoubtfulPiracy(own, facts);
  const { basis, topic } = facts;
  const isPlain = own.status === "ok" && own.topics[0]!.score >= PLAINLY;
  // A name only tips the balance between topics that the page itself suggests.
  const leaning =
    !isPlain && topic && model.labels.includes(topic.id)
      ? model.resultOf(row, reading, options, leaningTowards(topic, basis === "list" ? LEAST_SHARE : 0))
      : own;
  return withListedRisks(withoutDoubtfulPiracy(leaning, facts), facts);
}

function leaningTowards({ id, score }: { id: string; score: number }, leastShare: number): Leaning {
  return (ofClasses, tree) => {
    const ofRoots = new Float32Array(tree.roots.length);
    for (const [at, probability] of ofClasses.entries()) ofRoots[tree.rootOfClass[at]!]! += probability;
    if (Math.max(...ofRoots) >= PLAINLY) return;
    const gain = Math.min(MOST_GAIN, (GAIN * score) / (1 - score));
    const label = tree.indexOf(id);
    // The lists are surer of a root than of its child, so the page's own choice among the children gains too.
    for (const at of tree.classesWithin(tree.rootOf(label))) ofClasses[at]! *= gain;
    const named = tree.classesWithin(label);
    const exact = named.filter((at) => tree.labelOfClass[at] === label);
    for (const at of exact.length > 0 ? exact : named)
      ofClasses[at]! += (gain * leastShare) / (exact.length || named.length);
    const total = ofClasses.reduce((sum, probability) => sum + probability, 0);
    for (const at of ofClasses.keys()) ofClasses[at]! /= total;
  };
}
