export const TENNIS =
  "The tennis final at Wimbledon went to a tie-break: an ace, a backhand volley, and the racket fell.";
export const RECIPE =
  "A recipe for cake: whisk eggs with sugar, stir in flour and butter, and bake the dough in the oven.";
export const SPACE = "Through a telescope the planets Jupiter and Saturn show their moons, and a galaxy its stars.";

export function page(text: string, title = "") {
  return `<!doctype html><meta charset="utf-8"><title>${title}</title><main><p>${text}</p><p>${text}</p></main>`;
}

/** A promise that a test settles when it is ready. */
export function gate() {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
