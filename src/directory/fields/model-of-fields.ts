import type { ListedWords } from "../../core/features/listed-forms.js";
import { packStrings } from "../../core/features/packed-strings.js";
import { entryKey, MAX_PHRASE_WORDS, type WeightedWords } from "../../core/features/weighted-words-featurizer.js";
import { Catalogue, type CatalogueState, type CatalogueTopic } from "../../core/model/catalogue.js";
import type { Classifier } from "../../core/model/classifier.js";
import type { HeadState } from "../../core/model/head.js";
import { rootOf } from "../../core/model/label-tree.js";
import type { ModelContent } from "../../core/model/model-content.js";
import { HashIndex } from "../../core/text/hash-index.js";
import { loadStopWords } from "../../core/text/stop-words.js";
import { splitWords } from "../../core/text/word-list.js";
import { classifierOfContent } from "../../train/encode-model-file.js";
import { ANY_PART, type Field, type LexicalFields } from "./lexical-fields.js";

const KIND = "weighted-words";

/** A model like any other, so that threads and queue workers run it. `base` lends its languages and topics' names. */
export function modelOfFields(lexical: LexicalFields, base: ModelContent): Promise<Classifier> {
  const { fields, scoring } = lexical;
  const size = fields.length;
  // The block's features are the scores already, so the learner only adds the priors.
  const identity = new Float32Array(size * size);
  for (let k = 0; k < size; k++) identity[k * size + k] = 1;
  const state = { kind: "linear", weights: identity, biases: Float32Array.from(fields, ({ prior }) => prior) };
  const biasOf = new Map(scoring.biases);
  const biases = Float32Array.from(fields, ({ topic }) => biasOf.get(topic) ?? 0);
  const listed = scoring.joinsForms ? listedWords(fields, new Catalogue(base.catalogue)) : undefined;
  const words: WeightedWords = { ...weightedWords(lexical), listed };
  const topics: HeadState = {
    classes: fields.map(({ topic }) => topic),
    features: [{ kind: KIND, prefix: "", size, unitLength: false, weight: 1, state: words }],
    learners: { ofClasses: { learner: "bayes", state }, ofRoots: null, rootWeight: 0, givesShares: false },
    calibration: { answers: "one", scale: scoring.scale, damping: scoring.damping, biases },
    flat: scoring.flat,
    giveWay: scoring.giveWay,
    recipe: { blocks: [{ kind: KIND }], learner: "bayes" },
    validation: null,
  };
  const catalogue = catalogueOf(fields, base.catalogue);
  return classifierOfContent({ name: "lexical-fields", reading: {}, languages: base.languages, topics, catalogue });
}

/** Words are folded here, so a person may write them in any case and with diacritics. */
function weightedWords({ fields, scoring }: LexicalFields): WeightedWords {
  const entries = new Map<number, Map<number, number>>();
  for (const [k, field] of fields.entries()) {
    for (const { word, part, weight } of field.words) {
      const words = splitWords(word).slice(0, MAX_PHRASE_WORDS);
      if (words.length === 0) continue;
      const name = part.trim().toLowerCase();
      const isAny = name === ANY_PART || words.length > 1 || scoring.amounts.by === "counts";
      const key = entryKey(words, isAny ? undefined : name);
      const entry = entries.get(key) ?? new Map<number, number>();
      entries.set(key, entry.set(k, (entry.get(k) ?? 0) + weight));
    }
  }
  const all = [...entries.values()];
  const starts = new Int32Array(all.length + 1);
  for (const [at, entry] of all.entries()) starts[at + 1] = starts[at]! + entry.size;
  return {
    amounts: scoring.amounts,
    entries: HashIndex.of(new Map([...entries.keys()].map((key, at) => [key, at]))).slots,
    starts,
    classes: Int32Array.from(all.flatMap((entry) => [...entry.keys()])),
    weights: Float32Array.from(all.flatMap((entry) => [...entry.values()])),
    penalties: Float32Array.from(fields, ({ penalty }) => penalty),
  };
}

/** The tables name no languages, so the bundled lists tell them. A word that a person added belongs to each. */
function listedWords(fields: readonly Field[], catalogue: Catalogue): ListedWords {
  const stopWords = loadStopWords();
  const bundled = new Map<string, Set<string>>();
  for (const { language, terms } of catalogue.lexicalFields()) {
    const words = bundled.get(language) ?? new Set<string>();
    bundled.set(language, words);
    for (const parts of terms.map(splitWords)) {
      for (const word of parts) if (parts.length === 1 || !stopWords.get(language)?.has(word)) words.add(word);
    }
  }
  const entries = [...new Set(fields.flatMap(({ words }) => words.map(({ word }) => word)))].map(splitWords);
  const all = [...new Set(entries.flat())];
  const lists = [...bundled.values()];
  const added = new Set(
    entries
      .filter((parts) => parts.length === 1)
      .flat()
      .filter((word) => !lists.some((words) => words.has(word))),
  );
  return Array.from(bundled, ([language, own]) => ({
    language,
    words: all.filter((word) => own.has(word) || added.has(word)).join(" "),
  }));
}

/** The tables' names are the English ones. A built-in topic keeps its other names and its IAB ids. */
function catalogueOf(fields: readonly Field[], base: CatalogueState | undefined): CatalogueState {
  const nameLanguages = base?.nameLanguages ?? ["en"];
  const builtIn = new Map(base?.topics.map((topic) => [topic.id, topic]));
  const names = new Map(
    fields.flatMap(
      ({ topic, name, categoryName }) =>
        [
          [topic, name],
          [rootOf(topic), categoryName],
        ] as const,
    ),
  );
  const topics = [...names].flatMap(([id, name]): CatalogueTopic[] => {
    if (!name) return [];
    const known = builtIn.get(id) ?? { id, names: [], iab3: [], iab1: [] };
    return [{ ...known, names: nameLanguages.map((language, at) => (language !== "en" && known.names[at]) || name) }];
  });
  return { topics, nameLanguages, fieldLanguages: [], fields: packStrings([]) };
}
