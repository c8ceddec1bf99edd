/** Turns a page's words into weighted notions. `src/core/features/word-table/word-table.ts` is its other side. */
export { fillFilter } from "./entries";
export { bestSalt, findSenses } from "./find-senses";
export { shareOut, weighNotions } from "./notions";
