import type { TaxonomyTopic } from "../api/types.js";

function wordsOf(text: string): string[] {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** How well a typed word fits: the better, the higher. */
const FIT = { word: 4, beginning: 3, ancestor: 2, inside: 1 };

/**
 * The topics whose name or id holds every typed word, whatever the accents, the closest first. Those that are
 * `suggested` for the words' meaning come after those whose own name fits, and before the rest.
 */
export function matchTopics(
  topics: readonly TaxonomyTopic[],
  typed: string,
  suggested: readonly string[] = [],
): TaxonomyTopic[] {
  const wanted = wordsOf(typed);
  if (wanted.length === 0) return [...topics];
  return topics
    .map((topic) => {
      const rank = suggested.indexOf(topic.id);
      const meant = rank < 0 ? 0 : FIT.beginning - (rank + 1) / (suggested.length + 1);
      return { topic, fit: Math.max(fitOf(topic, wanted), meant), size: wordsOf(topic.label).length };
    })
    .filter(({ fit }) => fit > 0)
    .sort(
      (a, b) =>
        b.fit - a.fit || (a.fit > FIT.ancestor ? a.size - b.size || a.topic.label.length - b.topic.label.length : 0),
    )
    .map(({ topic }) => topic);
}

/** Whether a topic's own name has every typed word, or its beginning, so that no suggestion can come before it. */
export function isNamedBy(topic: TaxonomyTopic, typed: string): boolean {
  return fitOf(topic, wordsOf(typed)) >= FIT.beginning;
}

/** The mean fit of the words, or 0 where one does not fit at all. */
function fitOf({ id, name, label }: TaxonomyTopic, wanted: readonly string[]): number {
  const [own, all] = [wordsOf(label), wordsOf(`${name} ${id}`)];
  const fits = wanted.map((part) => {
    if (own.some((word) => [word, `${word}s`].includes(part) || word === `${part}s`)) return FIT.word;
    if (own.some((word) => word.startsWith(part))) return FIT.beginning;
    if (all.some((word) => word.startsWith(part))) return FIT.ancestor;
    return all.some((word) => word.includes(part)) ? FIT.inside : 0;
  });
  return fits.includes(0) ? 0 : fits.reduce((sum, fit) => sum + fit, 0) / fits.length;
}
