import type { TaxonomyTopic } from "../api/types.js";

function wordsOf(text: string): string[] {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The topics whose name or id holds every typed word, whatever the accents: whole words first, then beginnings. */
export function matchTopics(topics: readonly TaxonomyTopic[], typed: string): TaxonomyTopic[] {
  const wanted = wordsOf(typed);
  const fitOf = ({ id, name, label }: TaxonomyTopic): number => {
    const [own, all] = [wordsOf(label), wordsOf(`${name} ${id}`)];
    const fits = wanted.map((part) => {
      if (own.includes(part)) return 4;
      if (own.some((word) => word.startsWith(part))) return 3;
      if (all.some((word) => word.startsWith(part))) return 2;
      return all.some((word) => word.includes(part)) ? 1 : Number.NEGATIVE_INFINITY;
    });
    return fits.reduce((sum, fit) => sum + fit, 0);
  };
  return topics
    .map((topic) => ({ topic, fit: fitOf(topic) }))
    .filter(({ fit }) => fit >= 0)
    .sort((a, b) => b.fit - a.fit)
    .map(({ topic }) => topic);
}
