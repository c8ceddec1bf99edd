import { BLOCK_CLASSES, type BlockClassifier, type BlockClassifierState } from "../../annotate/block-classifier.js";
import { loadBlockClassifier } from "../../annotate/load-block-classifier.js";
import type { Document } from "../document.js";
import { tokenFeaturizer } from "../tokens/token-featurizer.js";
import { addWords, type TokenExtractor, type TokenSink } from "../tokens/token-source.js";
import { LINK_LIMITS } from "./limits.js";
import { type LinkVector, linkKey, type OutgoingLink, outgoingLinks } from "./outgoing-links.js";

type Extract = TokenExtractor["extract"];

/** One vector from the page's own links. */
export const linksFeaturizer = tokenFeaturizer<{ readonly vector: LinkVector }>({
  defaults: { vector: "anchors" },
  async open({ vector }, _resources, memory): Promise<TokenExtractor> {
    if (vector !== "triples") return { extract: EXTRACTS[vector] };
    const classifier = await loadBlockClassifier(memory as BlockClassifierState | undefined);
    return { extract: triplesBy(classifier), remember: () => classifier.state };
  },
});

const EXTRACTS: Record<Exclude<LinkVector, "triples">, Extract> = {
  anchors: ({ page }, sink) => addEach(outgoingLinks(page), ({ anchor }) => anchor, sink),
  urls: ({ page }, sink) =>
    addEach(outgoingLinks(page), ({ key }) => key.slice(0, LINK_LIMITS.characters).replace(/%[\dA-F]{2}/g, " "), sink),
  categories(document, sink): void {
    for (const [, topic] of linksWithTopics(document)) sink.addNamed(topic);
  },
  pairs(document, sink): void {
    for (const [{ anchor }, topic] of linksWithTopics(document)) addWords(anchor, topic, sink);
  },
};

function triplesBy(classifier: BlockClassifier): Extract {
  return (document, sink) => {
    for (const [{ anchor, block }, topic] of linksWithTopics(document)) {
      if (block >= 0) addWords(anchor, `${BLOCK_CLASSES[classifier.classify(document)[block]!]},${topic}`, sink);
    }
  };
}

function addEach(links: readonly OutgoingLink[], textOf: (link: OutgoingLink) => string, sink: TokenSink): void {
  addWords(links.map(textOf).join("\n"), "", sink);
}

function linksWithTopics({ page, neighbours = [] }: Document): [OutgoingLink, string][] {
  const topics = new Map<string | undefined, string>();
  for (const { relation, url, topic } of neighbours) {
    if (relation === "child" && url && topic) topics.set(linkKey(url), topic);
  }
  return outgoingLinks(page).flatMap((link) => (topics.has(link.key) ? [[link, topics.get(link.key)!]] : []));
}
