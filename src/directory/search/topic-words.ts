import type { Catalogue } from "../../core/model/catalogue.js";
import { lastStepOf } from "../../core/model/label-tree.js";
import { splitWords } from "../../core/text/word-list.js";
import type { Taxonomy } from "../taxonomy.js";
import type { QueryModel } from "./search-answer.js";

const OF_MODELS = new WeakMap<QueryModel, TopicWords>();

/** What topics are called, and which words go with them, in each language. */
export class TopicWords {
  readonly #catalogue: Catalogue | undefined;
  readonly #named = new Map<string, Set<string>>();
  /** For the topics asked about so far: the words of each language. */
  readonly #words = new Map<string, Map<string, Set<string>>>();

  static ofModel(model: QueryModel): TopicWords {
    const { labels = [], catalogue } = model;
    const namesOf = (id: string): string[] => catalogue?.nameLanguages.map((code) => catalogue.nameOf(id, code)) ?? [];
    if (!OF_MODELS.has(model)) OF_MODELS.set(model, new TopicWords(labels, namesOf, catalogue));
    return OF_MODELS.get(model)!;
  }

  static ofTaxonomy(taxonomy: Taxonomy): TopicWords {
    return new TopicWords(taxonomy.ids, (id) => [taxonomy.topic(id, 0).name]);
  }

  private constructor(ids: readonly string[], namesOf: (id: string) => string[], catalogue?: Catalogue) {
    this.#catalogue = catalogue;
    for (const id of ids) {
      const spellings = [id, lastStepOf(id), ...namesOf(id).flatMap((name) => [name, name.split(" > ").at(-1)!])];
      for (const key of spellings.map(splitWords).map(keyOf)) {
        this.#named.set(key, (this.#named.get(key) ?? new Set<string>()).add(id));
      }
    }
  }

  /** The topics that some folded words are the name or the id of, with or without their ancestors'. */
  topicsNamed(words: readonly string[]): string[] {
    return [...(this.#named.get(keyOf(words)) ?? [])];
  }

  /** The languages in which the most of some folded words are in a topic's name or its lexical field. */
  languagesOf(topic: string, words: readonly string[]): string[] {
    if (!this.#words.has(topic)) this.#words.set(topic, this.#wordsOf(topic));
    const counts = Array.from(this.#words.get(topic)!, ([language, known]) => ({
      language,
      count: words.filter((word) => known.has(word)).length,
    }));
    const most = Math.max(1, ...counts.map(({ count }) => count));
    return counts.filter(({ count }) => count === most).map(({ language }) => language);
  }

  #wordsOf(topic: string): Map<string, Set<string>> {
    const catalogue = this.#catalogue;
    if (!catalogue) return new Map();
    const texts = new Map(catalogue.nameLanguages.map((language) => [language, catalogue.nameOf(topic, language)]));
    for (const { language, terms } of catalogue.lexicalFields(topic)) {
      texts.set(language, [texts.get(language), ...terms].join("\n"));
    }
    return new Map(Array.from(texts, ([language, text]) => [language, new Set(splitWords(text))]));
  }
}

/** "Food and drink" is also typed "food & drink". */
function keyOf(words: readonly string[]): string {
  return words.filter((word) => word !== "and").join(" ");
}
