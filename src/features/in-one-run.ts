import type { PageWords } from "../page/page-words.js";

/** Whether two words belong to one block, or to one field such as the title. A phrase never spans two. */
export function inOneRun({ blocks, sections }: PageWords, first: number, last: number): boolean {
  return blocks[first] === blocks[last] && (blocks[first]! >= 0 || sections[first] === sections[last]);
}
