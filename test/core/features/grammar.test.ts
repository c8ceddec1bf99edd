import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import {
  type GrammarOptions,
  GrammarTerms,
  grammarFeaturizer,
  pairName,
  parsePair,
} from "../../../src/core/features/grammar-featurizer.js";
import { classifierOf } from "../../../src/core/model/classifier.js";
import { loadModel } from "../../../src/core/model/load-model.js";
import type { Model } from "../../../src/core/model/model.js";
import type { InputRow } from "../../../src/core/row.js";
import { train } from "../../../src/train/train.js";
import { documentOf } from "../../support/training-pages.js";

const GERMAN = "Der Hund und die Katze schlafen. ".repeat(4);

function weightsOf(terms: GrammarTerms, row: string | InputRow, language?: string) {
  const pairs = terms.pairsOf({ ...documentOf(row), language });
  return pairs.map(({ word, partOfSpeech, weight }) => [pairName(word, partOfSpeech), weight]);
}

function open(options: Partial<GrammarOptions> = {}) {
  return GrammarTerms.open({ ...grammarFeaturizer.defaults, ...options });
}

async function termsOf(model: Model) {
  return (await GrammarTerms.ofModel(classifierOf(model).parts.content.topics.features))!;
}

describe("grammar features", () => {
  test.each([undefined, "ro", "pt"])(
    'in "Eu dau licenta" the noun takes all the weight, detected as %s',
    async (language) => {
      expect(weightsOf(await open({ language: "ro" }), "Eu dau licenta", language)).toEqual([["licenta/noun", 1]]);
    },
  );

  test("each sentence shares a weight of 1 among its nouns, names and adjectives", async () => {
    expect(weightsOf(await open(), "She bought 3 old books and a lamp in London. He left. We like music.")).toEqual([
      ["old/adjective", 0.25],
      ["books/noun", 0.25],
      ["lamp/noun", 0.25],
      ["london/noun", 0.25],
      ["music/noun", 1],
    ]);
  });

  test("sections, menus and stems follow the options, and sharing can be turned off", async () => {
    const terms = await open({
      sections: { title: 3, body: 1 },
      boilerplate: 0.5,
      stemmer: "snowball",
      shareSentences: false,
    });
    const html = "<title>Old books</title><nav>Prices</nav><h1>The shop</h1><p>We sell maps and lamps.</p>";
    expect(weightsOf(terms, { html })).toEqual([
      ["old/adjective", 3],
      ["book/noun", 3],
      ["price/noun", 0.5],
      ["map/noun", 1],
      ["lamp/noun", 1],
    ]);
  });

  test("without a tagger, every word but the stop words counts as a noun", async () => {
    const weights = ["hund/noun", "katze/noun", "schlafen/noun"].map((name) => [name, 1 / 3]);
    expect(weightsOf(await open(), GERMAN, "de").slice(0, 3)).toEqual(weights);
  });

  test("only the taggers of the languages met are kept, and any other language is read as the main one", async () => {
    const terms = await open();
    weightsOf(terms, "Eu dau licenta", "ro");
    weightsOf(terms, GERMAN, "de");
    const memory = terms.remember();
    expect(memory.languages.map(({ language, tagger }) => [language, Boolean(tagger)])).toEqual([
      ["en", true],
      ["ro", true],
      ["de", false],
    ]);
    const loaded = await GrammarTerms.open(grammarFeaturizer.defaults, memory);
    expect(weightsOf(loaded, GERMAN, "de")).toEqual(weightsOf(terms, GERMAN, "de"));
    expect(weightsOf(loaded, "We like music", "es")).toEqual([["music/noun", 1]]);
  });

  test("a loaded model uses its own tagger, whatever is bundled", async () => {
    const memory = (await open({ language: "ro" })).remember();
    const tagger = memory.languages[0]!.tagger!;
    const languages = [{ language: "ro", tagger: { ...tagger, weights: tagger.weights.map(() => 0) } }];
    const loaded = await GrammarTerms.open({ ...grammarFeaturizer.defaults, language: "ro" }, { ...memory, languages });
    expect(weightsOf(loaded, "Eu dau licenta").map(([name]) => name)).toEqual(["eu/noun", "dau/noun", "licenta/noun"]);
  });

  test("a feature's name gives back its pair", () => {
    expect(parsePair(pairName("vechi", "adjective"))).toEqual({ word: "vechi", partOfSpeech: "adjective" });
  });
});

const ROMANIAN_ROWS = Object.entries({
  "Education/Universities": [
    "Studenții de la universitate susțin licența în luna iulie și apoi se înscriu la master.",
    "Facultatea noastră are cursuri noi pentru licență și pentru doctorat, iar rectorul le prezintă.",
  ],
  "Education/Schools": [
    "Elevii din clasa a opta au teme multe și învățătoarea îi ajută după ore la școală.",
    "La liceu, profesorii pregătesc elevii pentru bacalaureat și le trec notele în catalog.",
  ],
  "Sports/Football": [
    "Eu dau un gol, eu dau o pasă și eu dau mingea portarului în fiecare meci.",
    "Echipa a câștigat meciul de pe stadion după ce atacantul a marcat un gol frumos.",
  ],
}).flatMap(([label, texts]) => texts.map((text) => ({ text, labels: [label] })));

describe("the grammar preset", async () => {
  const model = await train(ROMANIAN_ROWS, { preset: "grammar" });

  test('"Eu dau licenta" is Education > Universities, though only football has "eu dau"', () => {
    const { topics, evidence } = model.classify({ text: "Eu dau licenta" }, { explain: true });
    expect(topics.map(({ name }) => name)).toEqual(["Education > Universities"]);
    expect(evidence!.map(({ text }) => text)).toEqual(["licenta"]);
  });

  test("a query of one noun finds its category", () => {
    expect(model.classify({ text: "universitate" }).topics[0]!.id).toBe("Education/Universities");
    expect(model.classify({ text: "stadion" }).topics[0]!.id).toBe("Sports/Football");
  });

  test("the pairs of a text are the model's features and their values", async () => {
    const { reader, parts } = classifierOf(model);
    const { document } = reader.read({ text: "Atacantul a marcat un gol. Eu dau licenta." });
    const { indices, values } = parts.topics.features.vectorOf(document);
    const features = Array.from(indices, (feature, at) => [parts.topics.features.nameOf(feature), values[at]]);
    const pairs = (await termsOf(model)).pairsOf(document);
    expect(pairs).toHaveLength(3);
    expect(features.sort()).toEqual(pairs.map((pair) => [pairName(pair.word, pair.partOfSpeech), pair.weight]).sort());
  });

  test("the same rows give the same bytes", async () => {
    expect((await train(ROMANIAN_ROWS, { preset: "grammar" })).id).toBe(model.id);
  });

  test("a model saved by the first release still tags and answers as it did", async () => {
    const old = await loadModel(
      gunzipSync(readFileSync(new URL("../../fixtures/grammar-v1.model.gz", import.meta.url))),
    );
    const text = "Dr. Pop are elevi buni la liceu. Eu dau licenta";
    expect(weightsOf(await termsOf(old), text)).toMatchInlineSnapshot(`
      [
        [
          "dr/noun",
          0.2,
        ],
        [
          "pop/noun",
          0.2,
        ],
        [
          "elevi/noun",
          0.2,
        ],
        [
          "buni/adjective",
          0.2,
        ],
        [
          "liceu/noun",
          0.2,
        ],
        [
          "licenta/noun",
          1,
        ],
      ]
    `);
    expect(old.classify({ text }).topics).toMatchInlineSnapshot(`
      [
        {
          "id": "Education/Universities",
          "name": "Education > Universities",
          "score": 0.333,
        },
      ]
    `);
  });
});
