import type { Document } from "../../core/features/document.js";
import type { WordTable } from "../../core/features/word-table/word-table.js";
import type { DocumentReader } from "../../core/model/document-reader.js";
import { LabelTree, lastStepOf, NO_PARENT } from "../../core/model/label-tree.js";
import { wordsBetween } from "../../core/page/page-words.js";
import { splitWords } from "../../core/text/word-list.js";
import { knownWords } from "./known-words.js";
import { badTaxonomy, type Category } from "./taxonomy.js";

/** What each text of a category counts, beside a keyword. */
const WEIGHTS = { name: 2, description: 3, keyword: 1 };
/** A parent's texts count for its children too, but less. */
const INHERITED = 0.5;
/** A keyword that the word table lacks is counted by nothing but its spelling, which must then weigh more. */
const UNKNOWN_KEYWORD = 10;
const UNKNOWN_WORD = 2;
/** Not a number, a pair of unspaced characters, or so short that it is likelier a function word. */
const SPELT_WORD = /^(?=.*\p{L}).{3,}$/u;
const CATCH_ALL_NAMES = new Set(
  `other, others, other pages, misc, miscellaneous, everything else, the rest, none, altele, diverse, otro, otros, otras,
  ostatní, jiné, سایر, متفرقه, sonstiges, sonstige, andere, autre, autres, divers, altro, outros, overig, inne, другое,
  прочее, diğer, 其他, その他, 기타`
    .split(",")
    .map((name) => splitWords(name).join(" ")),
);

/** A category without children, with all that it and its parents say. */
export interface CategoryProfile {
  readonly label: string;
  /** Named Other or the like, and not described: it takes the pages that fit nowhere else. */
  readonly isCatchAll: boolean;
  readonly texts: readonly { readonly document: Document; readonly weight: number; readonly isOwn: boolean }[];
  /** The last step of the label. */
  readonly name: string;
  /** Each word of the whole label. */
  readonly labelWords: readonly Document[];
  /** All the texts as one. */
  readonly whole: Document;
  /** What each of the phrases counts where it stands on a page as it was written. */
  readonly keywords: ReadonlyMap<string, number>;
}

export interface CategoryProfiles {
  /** In the order of their labels, as a head's classes are. */
  readonly categories: readonly CategoryProfile[];
  readonly keywords: readonly string[];
  readonly unknownWords: readonly string[];
}

interface Text {
  readonly text: string;
  readonly weight: number;
  readonly isPhrase: boolean;
}

/** Whether a top-level category of this name, if it is not described, takes the pages that fit nowhere else. */
export function isCatchAllName(name: string): boolean {
  return !name.includes("/") && CATCH_ALL_NAMES.has(splitWords(name).join(" "));
}

/** The labels without children, sorted. */
export function answeredLabels(categories: readonly Category[]): string[] {
  const tree = new LabelTree([...new Set(categories.map(({ label }) => label))].sort());
  const leaves = tree.classes.filter((label) => tree.children[tree.indexOf(label)]!.length === 0);
  if (leaves.length >= 2) return leaves;
  const remedy = 'A model needs at least two. To pick out one topic, add the line "Other:" for all the rest.';
  throw badTaxonomy(`The taxonomy has ${leaves.length === 0 ? "no" : "only one"} category.`, leaves, remedy);
}

export function categoryProfiles(
  written: readonly Category[],
  reader: DocumentReader,
  knowledge: WordTable,
): CategoryProfiles {
  const byLabel = new Map(written.map((category) => [category.label, category]));
  const leaves = answeredLabels(written);
  const tree = new LabelTree(leaves);
  const ownTexts = tree.labels.map((label) => textsOf(label, byLabel.get(label)));
  const words = [...new Set(ownTexts.flat().flatMap(({ text }) => splitWords(text)))];
  const { language, known } = knownWords(words, knowledge.state);
  const documents = new Map<string, Document>();
  const documentOf = (text: string): Document => {
    if (!documents.has(text)) {
      const { document } = reader.read({ text });
      documents.set(text, { ...document, language: document.language ?? language });
    }
    return documents.get(text)!;
  };
  const isNew = (word: string, isKeyword: boolean): boolean => {
    if (!SPELT_WORD.test(word)) return false;
    // A brand often begins like some word, and the table would take it for that word.
    if (isKeyword && !known.has(word)) return true;
    const { present, knownShare } = knowledge.notionsOf(documentOf(word));
    return isKeyword ? present.length === 0 : knownShare === 0;
  };

  const categories = leaves.map((label): CategoryProfile => {
    const own = ownTexts[tree.indexOf(label)]!;
    const isCatchAll = own.length === 1 && isCatchAllName(label);
    const texts = isCatchAll ? [] : [...own];
    for (let above = tree.parents[tree.indexOf(label)]!; above !== NO_PARENT; above = tree.parents[above]!) {
      for (const { text, weight } of ownTexts[above]!)
        texts.push({ text, weight: INHERITED * weight, isPhrase: false });
    }
    return {
      label,
      isCatchAll,
      texts: texts.map(({ text, weight }, at) => ({ document: documentOf(text), weight, isOwn: at < own.length })),
      name: own[0]!.text,
      labelWords: label.split("/").flatMap((step) => wordsOf(documentOf(step.replaceAll("_", " ")))),
      whole: { ...documentOf(texts.map(({ text }) => text).join("\n")), language: undefined },
      keywords: keywordsOf(texts, isNew),
    };
  });
  const keywords = [...new Set(categories.flatMap((category) => [...category.keywords.keys()]))];
  const isNewKeyword = (keyword: string): boolean => categories.some((own) => (own.keywords.get(keyword) ?? 0) > 1);
  return { categories, keywords, unknownWords: keywords.filter(isNewKeyword) };
}

function textsOf(label: string, { descriptions = [], keywords = [] }: Partial<Category> = {}): Text[] {
  const name = lastStepOf(label).replaceAll("_", " ");
  return [
    { text: name, weight: WEIGHTS.name, isPhrase: true },
    ...descriptions.map((text) => ({ text, weight: WEIGHTS.description, isPhrase: false })),
    ...keywords.map((text) => ({ text, weight: WEIGHTS.keyword, isPhrase: true })),
  ];
}

function wordsOf(document: Document): Document[] {
  const { words } = document;
  return Array.from({ length: words.count }, (_, at) => ({ ...document, words: wordsBetween(words, at, at + 1) }));
}

function keywordsOf(texts: readonly Text[], isNew: (word: string, isKeyword: boolean) => boolean): Map<string, number> {
  const keywords = new Map<string, number>();
  const raise = (keyword: string, weight: number): unknown =>
    keywords.set(keyword, Math.max(weight, keywords.get(keyword) ?? 0));
  for (const { text, isPhrase } of texts) {
    const words = splitWords(text);
    if (isPhrase && words.length === 1) {
      raise(words[0]!, isNew(words[0]!, true) ? UNKNOWN_KEYWORD : 1);
      continue;
    }
    if (isPhrase && words.length > 0) raise(text.toLowerCase(), 1);
    for (const word of words) if (isNew(word, false)) raise(word, UNKNOWN_WORD);
  }
  return keywords;
}
