import type { Document } from "../../core/features/document.js";
import { inOneRun, type PageWords } from "../../core/page/page-words.js";
import { pairHash } from "../../core/text/hash.js";
import { ABSENT, HashIndex } from "../../core/text/hash-index.js";

/** Main content of this many words is read without the menus and footers. */
const ENOUGH_MAIN_WORDS = 60;
/** A page with fewer words of its own in its blocks is read with what it repeats. */
const ENOUGH_OWN_WORDS = 6;

/** Takes from pages what would group them by their site: menus, footers, and whatever an earlier page of it had. */
export class OwnContent {
  /** A hash of each title, description and block so far, with its site. */
  readonly #seen = new HashIndex();

  /** `site` is a hash. Pages without an address count as one site. */
  of(document: Document, site: number = 0): Document {
    const { page, words } = document;
    const isRepeated = this.#repeatsIn(words, site);
    const inBlocks = [...words.blocks.keys()].filter((word) => words.blocks[word]! >= 0);
    const own = inBlocks.filter((word) => !isRepeated[word]);
    const dropsRepeats = own.length >= ENOUGH_OWN_WORDS;
    const isMain = (word: number): boolean => page.blocks[words.blocks[word]!]!.role === "main";
    const dropsMenus = (dropsRepeats ? own : inBlocks).filter(isMain).length >= ENOUGH_MAIN_WORDS;
    const isDropped = isRepeated.map((repeated, word) => {
      return Number((dropsRepeats && repeated) || (dropsMenus && words.blocks[word]! >= 0 && !isMain(word)));
    });
    return isDropped.includes(1) ? { ...document, words: without(words, isDropped) } : document;
  }

  /** For each word, 1 if its whole block or field stood on an earlier page of the site. */
  #repeatsIn(words: PageWords, site: number): Uint8Array {
    const isRepeated = new Uint8Array(words.count);
    const fresh: number[] = [];
    for (let start = 0, end = 0; start < words.count; start = end) {
      let hash = site;
      for (; end < words.count && inOneRun(words, start, end); end++) hash = pairHash(hash, words.hashes[end]!);
      if (this.#seen.get(hash) === ABSENT) fresh.push(hash);
      else isRepeated.fill(1, start, end);
    }
    for (const hash of fresh) this.#seen.set(hash, 1);
    return isRepeated;
  }
}

function without(words: PageWords, isDropped: Uint8Array): PageWords {
  const isKept = (_value: number, word: number): boolean => !isDropped[word];
  const hashes = words.hashes.filter(isKept);
  return {
    ...words,
    count: hashes.length,
    hashes,
    starts: words.starts.filter(isKept),
    ends: words.ends.filter(isKept),
    forms: words.forms.filter(isKept),
    sections: words.sections.filter(isKept),
    blocks: words.blocks.filter(isKept),
  };
}
