/** What to ask of a model for a page that will be stored: runners-up add to a root's score, and words give a reason. */
export const STORED_ANSWER = { top: 5, explain: true } as const;
