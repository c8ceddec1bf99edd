import type { Page } from "../core/page/page.js";
import { type PageWords, readWords } from "../core/page/page-words.js";
import { CHARACTER_PAIR } from "../core/text/word-codes.js";
import { DIRECTORY_LIMITS } from "./limits.js";
import { storableText } from "./sql/query-values.js";
import { type Terms, TermWriter } from "./term-writer.js";
import type { Vocabulary } from "./vocabulary.js";

/** A page's words, in the forms that a search needs. */
export interface PageText extends Terms {
  language: string;
  /** For phrases: the hashes of its words in order, as `sequenceOf` writes them. */
  sequence: Uint8Array;
  /** For snippets: the text that was indexed, the parts that read best first. */
  passages: string;
}

/** Stands between the parts of `passages`; no snippet spans it. */
export const PART_BREAK = "\n\n";

let termWriter: TermWriter | undefined;

export function textOf(page: Page, language: string, vocabulary: Vocabulary): PageText {
  const words = readWords(page, DIRECTORY_LIMITS);
  termWriter ??= new TermWriter(vocabulary);
  const { terms, titleTerms } = termWriter.termsOf(words, language);
  return {
    language,
    terms,
    titleTerms,
    sequence: pageSequence(page, words, vocabulary),
    passages: passagesOf(page, words),
  };
}

/** Four bytes a word, in which a database finds a phrase as it finds any bytes in others. */
export function sequenceOf(hashes: ArrayLike<number>): Uint8Array {
  return new Uint8Array(new Int32Array(hashes).buffer);
}

/** A phrase may run over the end of a line, but not from the title into the text, or from the text into a menu. */
function pageSequence({ blocks }: Page, words: PageWords, vocabulary: Vocabulary): Uint8Array {
  const { count, source, hashes, starts, ends, forms, sections } = words;
  const sequence = new Int32Array(2 * count);
  let length = 0;
  let lastPart: string | number | undefined;
  for (let word = 0; word < count; word++) {
    const block = words.blocks[word]!;
    if (block < 0 || word === 0 || block !== words.blocks[word - 1]) {
      const part = block < 0 ? sections[word]! : blocks[block]!.role;
      if (part !== lastPart) sequence[length++] = 0;
      lastPart = part;
    }
    const isPair = forms[word] === CHARACTER_PAIR;
    sequence[length++] = isPair ? vocabulary.hashOfPair(source, starts[word]!, ends[word]!) : hashes[word]!;
  }
  return sequenceOf(sequence.subarray(0, length));
}

/** The address is left out: after a redirect it may be one that visitors must not see. */
function passagesOf({ metadata, blocks, text }: Page, words: PageWords): string {
  const [main, others]: [string[], string[]] = [[], []];
  for (let index = 0; index < words.count; index++) {
    const block = words.blocks[index]!;
    if (block < 0 || (index + 1 < words.count && block === words.blocks[index + 1])) continue;
    const { role, start, end } = blocks[block]!;
    // A limit may have cut the block's words short.
    const lastWordEnd = words.ends[index]! - words.textOffset;
    const line = text.slice(start, Math.min(end, lastWordEnd + DIRECTORY_LIMITS.snippetLength));
    (role === "main" ? main : others).push(line);
  }
  const { description, title, keywords, noscript } = metadata;
  const parts = [main.join("\n"), description, title, others.join("\n"), keywords, noscript];
  return parts.map((part) => storableText(part, DIRECTORY_LIMITS.passagesLength)).join(PART_BREAK);
}
