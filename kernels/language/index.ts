/** The loops over a page's words that tell its language. `src/core/page/language/word-sample.ts` is its other side. */
export { keepScript, takeSample } from "./sample";
export { sumWords } from "./sum-words";
