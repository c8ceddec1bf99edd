import { readRows } from "../../bench/support/read-rows.js";
import { TAGS, type Tag } from "../../dist/core/annotate/tagger.js";
import type { Words } from "../../dist/core/annotate/word-cues.js";
import { WordList } from "../../dist/core/text/word-list.js";

export interface TreebankRow {
  readonly words: readonly string[];
  readonly upos: readonly string[];
  readonly split: string;
}

/** A sentence as the product splits it into words, with an index into `TAGS` for each. */
export interface TaggedSentence {
  readonly words: Words;
  readonly tags: Uint8Array;
}

/** Of each language, the test split of the first treebank only measures. Everything else may train. */
export const TREEBANKS = new Map([
  ["en", ["en_ewt"]],
  ["ro", ["ro_rrt", "ro_simonero"]],
  ["es", ["es_gsd", "es_pud"]],
  ["cs", ["cs_cac", "cs_pud"]],
  ["fa", ["fa_seraji", "fa_perdt"]],
]);

/** Treebanks take some written words apart. Each rule puts a token back onto the one before, or gives undefined. */
const JOINS = new Map<string, (before: string, beforeTag: string, token: string, tag: string) => string | undefined>([
  ["en", (before, _beforeTag, token) => (/^(n['’]?t|['’](s|m|d|re|ve|ll))$/i.test(token) ? before + token : undefined)],
  [
    "es",
    (before, beforeTag, token, tag) => {
      if (/^(de|a)$/i.test(before) && token === "el") return `${before}l`;
      const takesPronoun = /VERB|AUX/.test(beforeTag) && /(r|ndo)(se|me|te|nos)?$/.test(before);
      return takesPronoun && tag === "PRON" && /^(se|me|te|nos|l[aeo]s?)$/.test(token) ? before + token : undefined;
    },
  ],
  [
    "cs",
    (before, _beforeTag, token) =>
      /^(aby|když)$/i.test(before) && /^by(ch|chom|ste|s)?$/.test(token)
        ? before.replace(/by|ž/, "") + token
        : undefined,
  ],
  [
    "fa",
    (before, _beforeTag, token, tag) =>
      tag === "PRON" && /^[ای]?(ش|م|ت|شان|مان|تان)$/.test(token) && token !== "ایشان" ? before + token : undefined,
  ],
]);

/** `main` is from the treebank that measures, whose conventions the tagger should follow where they differ. */
export function readTreebanks(folder: string, language: string): Record<"main" | "others" | "test", TreebankRow[]> {
  const [first, ...others] = TREEBANKS.get(language)!.map((name) =>
    readRows<TreebankRow>(folder, `pos/${name}`).map((row) => asWritten(row, language)),
  );
  return {
    main: first!.filter(({ split }) => split !== "test"),
    others: others.flat(),
    test: first!.filter(({ split }) => split === "test"),
  };
}

/** A word takes the tag of the token in which it begins. `respell` changes each token first. */
export function taggedSentence(row: TreebankRow, respell: (token: string) => string = String): TaggedSentence {
  const tokens = row.words.map((token) => respell(token));
  const source = tokens.join(" ");
  const { count, hashes, starts, ends } = new WordList().read(source);
  const tags: number[] = [];
  let nextToken = 0;
  for (const [at, token] of tokens.entries()) {
    nextToken += token.length + 1;
    const tag = TAGS.indexOf((row.upos[at] === "PUNCT" ? "X" : row.upos[at]) as Tag);
    while (tags.length < count && starts[tags.length]! < nextToken) tags.push(tag < 0 ? TAGS.indexOf("X") : tag);
  }
  return { words: { source, hashes: hashes.slice(0, count), starts, ends }, tags: Uint8Array.from(tags) };
}

export function withoutDiacritics(token: string): string {
  return token.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}

function asWritten(row: TreebankRow, language: string): TreebankRow {
  const words: string[] = [];
  const upos: string[] = [];
  for (const [at, token] of row.words.entries()) {
    const tag = row.upos[at]!;
    const joined = at > 0 ? JOINS.get(language)?.(words.at(-1)!, upos.at(-1)!, token, tag) : undefined;
    // An apostrophe parts words, so "don't" is "don" and "t", each with its own tag.
    const [head = token, tail] = joined?.split(/(?=['’][^'’]*$)/) ?? [];
    if (joined) words[words.length - 1] = head;
    if (joined && !tail) continue;
    words.push(tail ?? token);
    upos.push(tag);
  }
  return { words, upos, split: row.split };
}
