import { fold } from "./fold.js";
import { WordList } from "./word-list.js";

/** The folded words of a text, as `WordList` finds them. */
export function splitWords(text: string): string[] {
  const words = new WordList().read(text);
  return Array.from({ length: words.count }, (_, index) => fold(text.slice(words.starts[index], words.ends[index])));
}
