import { SECTIONS } from "../page/page.js";
import { standsAlone, wordsBetween } from "../page/page-words.js";
import type { Document } from "./document.js";
import { fixedFeaturizer } from "./fixed-featurizer.js";
import { stringAt } from "./packed-strings.js";
import { wordTableIn } from "./resources.js";

/** A range of a page's words. */
export interface PageName {
  readonly start: number;
  readonly end: number;
}

const TITLE = SECTIONS.indexOf("title");
const URL = SECTIONS.indexOf("url");
/** More words than this are a headline, which names a subject and not a page. */
const MOST_WORDS = 4;
const MOST_NAMES = 12;

/** What a page calls itself: the short parts of its title, of its path and of its top heading, such as `Pricing`. */
export function pageNames({ page, words }: Document): PageName[] {
  const { count, sections, blocks, source, starts } = words;
  const heading = page.blocks.findIndex((block) => block.heading === 1 && block.role === "main");
  const addressStart = sections.indexOf(URL);
  const pathOffset = addressStart < 0 ? -1 : source.indexOf("/", starts[addressStart]);
  const isNaming = (word: number): boolean =>
    blocks[word]! >= 0
      ? blocks[word] === heading
      : sections[word] === TITLE || (sections[word] === URL && pathOffset >= 0 && starts[word]! > pathOffset);
  const names: PageName[] = [];
  for (let start = 0; start < count && blocks[start]! <= heading && names.length < MOST_NAMES; start++) {
    if (!isNaming(start)) continue;
    let end = start + 1;
    while (end < count && isNaming(end) && !standsAlone(words, end, end)) end++;
    if (end - start <= MOST_WORDS) names.push({ start, end });
    start = end - 1;
  }
  return names;
}

/** The concepts of a page's names, each name at unit length: `Karriere` and `/careers` come out alike. */
export const nameConceptsFeaturizer = fixedFeaturizer({}, (_options, resources) => {
  const knowledge = wordTableIn(resources);
  const { conceptCount, notionNames } = knowledge.state;

  /** Each concept's highest value in any name, and that name. */
  function conceptsOf(document: Document): [concept: number, { value: number; name: PageName }][] {
    const found = new Map<number, { value: number; name: PageName }>();
    for (const name of pageNames(document)) {
      const { present, weights } = knowledge.notionsOf({
        ...document,
        words: wordsBetween(document.words, name.start, name.end),
      });
      const concepts = present.filter((notion) => notion < conceptCount);
      const length = Math.sqrt(concepts.reduce((sum, concept) => sum + weights[concept]! ** 2, 0));
      for (const concept of concepts) {
        const value = weights[concept]! / length;
        if (value > (found.get(concept)?.value ?? 0)) found.set(concept, { value, name });
      }
    }
    return [...found].sort((a, b) => a[0] - b[0]);
  }

  return {
    size: conceptCount,
    nameOf: (concept) => stringAt(notionNames, concept),
    read(document, output): void {
      for (const [concept, { value }] of conceptsOf(document)) output.push(concept, value);
    },
    attribute(document, weightOf, credits): void {
      for (const [concept, { value, name }] of conceptsOf(document)) {
        const credit = (value * weightOf(concept)) / (name.end - name.start);
        for (let word = name.start; word < name.end; word++) credits[word]! += credit;
      }
    },
  };
});
