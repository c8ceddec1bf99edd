/** What several blocks may share, and a model file therefore stores once. */
export type Resources = Record<never, never>;
