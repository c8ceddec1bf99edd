import { Knowledge } from "./knowledge/knowledge.js";
import type { KnowledgeState } from "./knowledge/knowledge-state.js";

/** What several blocks may share, and a model file therefore stores once. */
export interface Resources {
  readonly knowledge?: Knowledge;
}

/** The kinds of block that read the word table. */
export const KNOWLEDGE_BLOCKS: readonly string[] = ["concepts", "fields", "meaning", "pieces"];

export function resourcesOf(knowledge: KnowledgeState | undefined): Resources {
  return knowledge ? { knowledge: new Knowledge(knowledge) } : {};
}

export function knowledgeIn({ knowledge }: Resources): Knowledge {
  if (!knowledge) throw new Error("These features need the word table, and the model has none.");
  return knowledge;
}
