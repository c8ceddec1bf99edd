import { Knowledge } from "./knowledge/knowledge.js";
import type { KnowledgeState } from "./knowledge/knowledge-state.js";

/** What several blocks may share, and a model file therefore stores once. */
export interface Resources {
  readonly knowledge?: Knowledge;
}

export function resourcesOf(knowledge: KnowledgeState | undefined): Resources {
  return knowledge ? { knowledge: new Knowledge(knowledge) } : {};
}

export function knowledgeIn({ knowledge }: Resources): Knowledge {
  if (!knowledge) throw new Error("These features need the word table, and the model has none.");
  return knowledge;
}
