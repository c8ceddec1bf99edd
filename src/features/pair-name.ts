/** What can carry weight. Proper nouns are nouns, and so are the words of a language without a tagger. */
export const PARTS_OF_SPEECH = ["noun", "adjective"] as const;
export type PartOfSpeech = (typeof PARTS_OF_SPEECH)[number];

export interface Pair {
  readonly word: string;
  readonly partOfSpeech: PartOfSpeech;
}

/** The name of a grammar feature, such as `licenta/noun`. No word holds a slash. */
export function pairName(word: string, partOfSpeech: PartOfSpeech): string {
  return `${word}/${partOfSpeech}`;
}

export function parsePair(name: string): Pair {
  const slash = name.lastIndexOf("/");
  return { word: name.slice(0, slash), partOfSpeech: name.slice(slash + 1) as PartOfSpeech };
}
