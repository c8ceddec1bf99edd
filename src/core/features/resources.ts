import { WordTable } from "./word-table/word-table.js";
import type { WordTableState } from "./word-table/word-table-state.js";

/** What several featurizers may share, and a model file therefore stores once. */
export interface Resources {
  readonly knowledge?: WordTable;
}

/** The kinds of featurizer that read the word table, or a bundled head, and so know only the bundled model's languages. */
export const WORD_TABLE_FEATURIZERS: readonly string[] = [
  "concepts",
  "fields",
  "meaning",
  "pieces",
  "name-concepts",
  "shares",
];

export function resourcesOf(knowledge: WordTableState | undefined): Resources {
  return knowledge ? { knowledge: new WordTable(knowledge) } : {};
}

export function wordTableIn({ knowledge }: Resources): WordTable {
  if (!knowledge) throw new Error("These features need the word table, and the model has none.");
  return knowledge;
}
