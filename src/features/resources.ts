import type { KnowledgeState } from "./knowledge/knowledge-state.js";

/** What several blocks may share, and a model file therefore stores once. */
export interface Resources {
  readonly knowledge?: KnowledgeState;
}

export function resourcesOf(knowledge: KnowledgeState | undefined): Resources {
  return { knowledge };
}
