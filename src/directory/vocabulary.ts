import { foldedUnit, unitAt } from "../core/text/characters.js";
import { extendHash } from "../core/text/hash.js";
import { loadMatchingStemmer, type Stemmer } from "../core/text/stemmer.js";
import { EMPTY_HASH } from "../core/text/word-codes.js";
import { keyHash } from "./page-place.js";

/** The library's own types do not compile under `nodenext`, so they stay out of this package's declarations. */
interface OpenCC {
  Converter(scripts: { from: "hk" | "tw"; to: "cn" }): (text: string) => string;
}

/** InnoDB drops tokens of more than 84 characters. */
const MAX_TOKEN_LENGTH = 80;
/** Stemming is slow, and most words of a query or a snippet were in earlier ones. */
const REMEMBERED_WORDS = 150_000;
const HAN = /[\u3400-\u9fff]/g;
const [FIRST_HAN, LAST_HAN] = [0x3400, 0x9fff];
/** The languages whose stemmers drop prefixes or change the script. */
const CHANGING_STARTS = new Set(["ar", "fa", "ga", "id", "nl", "sr", "ta"]);

/** How the text index reads folded words. Stored indexes hold the outcome, so any change here needs a migration. */
export class Vocabulary {
  readonly #stem: Stemmer;
  readonly #openCC: OpenCC;
  #converters: ((text: string) => string)[] | undefined;
  readonly #simplified = new Uint16Array(LAST_HAN + 1);
  readonly #tokens = new Map<string, Map<string, string>>();
  #remembered = 0;

  constructor(stem: Stemmer, openCC: OpenCC) {
    this.#stem = stem;
    this.#openCC = openCC;
  }

  /** Writes traditional Chinese as simplified. It goes character by character, so a page and a query always agree. */
  spelling(word: string): string {
    return word.replace(HAN, (character) => String.fromCharCode(this.#simpleUnit(unitAt(character, 0))));
  }

  /** For characters of an unspaced script, the hash of their folded `spelling`. It makes no string. */
  hashOfPair(text: string, start: number, end: number): number {
    let hash = EMPTY_HASH;
    for (let at = start; at < end; at++) hash = extendHash(hash, this.#simpleUnit(foldedUnit(text, at)));
    return hash;
  }

  /** A word's stem as letters and digits behind a prefix, which no database splits, drops or reads as syntax. */
  token(word: string, language: string): string {
    return this.#tokens.get(language)?.get(word) ?? this.#learn(word, language);
  }

  /** `token`, for a caller that remembers them itself. */
  tokenAnew(word: string, language: string): string {
    const stem = this.#stem(this.spelling(word), language);
    const token = /^[a-z\d]+$/.test(stem) ? `qa${stem}` : `qu${Buffer.from(stem).toString("hex")}`;
    return token.length > MAX_TOKEN_LENGTH ? `qh${Buffer.from(keyHash(stem), "base64url").toString("hex")}` : token;
  }

  /** Whether, in a language, words of one token nearly always start alike. */
  keepsStarts(language: string): boolean {
    return !CHANGING_STARTS.has(language);
  }

  #learn(word: string, language: string): string {
    const token = this.tokenAnew(word, language);
    if (word.length > MAX_TOKEN_LENGTH) return token;
    if (++this.#remembered % REMEMBERED_WORDS === 0) this.#tokens.clear();
    this.#tokens.set(language, (this.#tokens.get(language) ?? new Map()).set(word, token));
    return token;
  }

  #simpleUnit(unit: number): number {
    return unit < FIRST_HAN || unit > LAST_HAN ? unit : this.#simplified[unit]! || this.#simplify(unit);
  }

  #simplify(unit: number): number {
    // Taiwan's table comes twice, since it reads some simplified characters as variants of others: 麼, 么, 幺.
    this.#converters ??= (["hk", "tw", "tw"] as const).map((from) => this.#openCC.Converter({ from, to: "cn" }));
    const converted = this.#converters.reduce((text, convert) => convert(text), String.fromCharCode(unit));
    const simple = converted.length === 1 ? unitAt(converted, 0) : unit;
    this.#simplified[unit] = simple;
    return simple;
  }
}

let loaded: Promise<Vocabulary> | undefined;

export function loadVocabulary(): Promise<Vocabulary> {
  loaded ??= Promise.all([loadMatchingStemmer(), import("opencc-js/t2cn")]).then(
    ([stem, openCC]) => new Vocabulary(stem, openCC),
  );
  return loaded;
}
