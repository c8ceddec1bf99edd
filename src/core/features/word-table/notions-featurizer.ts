import type { Document } from "../document.js";
import type { FeaturizerReader } from "../featurizer-kind.js";
import { fixedFeaturizer, readingAtMost } from "../fixed-featurizer.js";
import { stringAt } from "../packed-strings.js";
import { wordTableIn } from "../resources.js";
import type { WordTable } from "./word-table.js";

type NotionsOptions = {
  /** The part is divided by the root of its squared length plus this squared, so that a few vague words stay weak. */
  readonly softness: number;
  /** How many of a page's words are read. Older model files lack it, and read all. */
  readonly mostWords?: number;
};

const DEFAULTS: NotionsOptions = { softness: 6, mostWords: Number.POSITIVE_INFINITY };

/** A page's English concepts, whatever its language. It scales itself: give it `unitLength: false`. */
export const conceptsFeaturizer = fixedFeaturizer<NotionsOptions>(DEFAULTS, (options, resources) => {
  const knowledge = wordTableIn(resources);
  return readingAtMost(options.mostWords, notionsReader(knowledge, 0, knowledge.state.conceptCount, options));
});

/** How much of each built-in topic's lexical field a page has. It scales itself too. */
export const fieldsFeaturizer = fixedFeaturizer<NotionsOptions>(DEFAULTS, (options, resources) => {
  const knowledge = wordTableIn(resources);
  return readingAtMost(
    options.mostWords,
    notionsReader(knowledge, knowledge.state.conceptCount, knowledge.notionCount, options),
  );
});

function notionsReader(
  knowledge: WordTable,
  first: number,
  end: number,
  { softness }: NotionsOptions,
): FeaturizerReader {
  const scaleOf = (document: Document): number => {
    const { present, weights } = knowledge.notionsOf(document);
    let squares = softness * softness;
    for (let at = 0; at < present.length; at++) {
      const notion = present[at]!;
      if (notion >= first && notion < end) squares += weights[notion]! * weights[notion]!;
    }
    return squares > 0 ? 1 / Math.sqrt(squares) : 0;
  };
  return {
    size: end - first,
    read(document, output): void {
      const scale = scaleOf(document);
      const { present, weights } = knowledge.notionsOf(document);
      for (let at = 0; at < present.length; at++) {
        const notion = present[at]!;
        if (notion >= first && notion < end) output.push(notion - first, weights[notion]! * scale);
      }
    },
    nameOf: (feature) => stringAt(knowledge.state.notionNames, first + feature),
    attribute(document, weightOf, credits): void {
      const scale = scaleOf(document);
      knowledge.attribute(
        document,
        (notion) => (notion >= first && notion < end ? scale * weightOf(notion - first) : 0),
        credits,
      );
    },
  };
}
