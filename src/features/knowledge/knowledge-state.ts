/** What the bundled model knows about words. */
export type KnowledgeState = {
  /** The languages whose words it holds. */
  readonly languages: readonly string[];
};
