/**
 * What each UTF-16 unit is to a word, and how it folds. Entries are worked out on first sight, so start-up pays only
 * for the scripts that it meets.
 */
import { DIGIT, JOINER, KIND_BITS, LETTER, LIGATURE, SEPARATOR, SILENT, UNSPACED } from "./word-codes.js";

const entries = new Int32Array(0x10000);
const expansions = new Map<number, string>();

/** Letters that Unicode does not decompose, but that people type for each other. */
const VARIANTS = new Map<string, string>(
  Object.entries({
    ß: "ss",
    æ: "ae",
    œ: "oe",
    ø: "o",
    ł: "l",
    đ: "d",
    ı: "i",
    ς: "σ",
    ي: "ی",
    ى: "ی",
    ك: "ک",
    ة: "ه",
    ە: "ه",
  }),
);

const SILENT_UNIT = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u064b-\u065f]|\u0670|\u00ad|\u0640|\u200c|\u200d|\u2060/u;
const UNSPACED_SCRIPT = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const DROPS_ACCENTS = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}]/u;

const { charCodeAt } = String.prototype;

/** `text.charCodeAt(at)`, without looking the method up: V8 does so at every call once it has met many sorts of string. */
export function unitAt(text: string, at: number): number {
  return charCodeAt.call(text, at);
}

export function characterEntry(unit: number): number {
  return entries[unit]! || describe(unit);
}

/** The folded form of a unit of a text, unless it is a ligature. */
export function foldedUnit(text: string, at: number): number {
  return characterEntry(unitAt(text, at)) >> KIND_BITS;
}

export function expansionOf(unit: number): string {
  return expansions.get(unit) ?? "";
}

function describe(unit: number): number {
  const kind = kindOf(unit);
  const folded = kind === SEPARATOR || kind === SILENT ? "" : foldCharacter(String.fromCharCode(unit));
  let entry = ((folded.charCodeAt(0) || unit) << KIND_BITS) | kind;
  if (kind === LETTER && folded.length > 1) {
    expansions.set(unit, folded);
    entry = LIGATURE;
  }
  entries[unit] = entry;
  return entry;
}

function kindOf(unit: number): number {
  if (unit >= 0xdc00 && unit <= 0xdfff) return JOINER;
  // The planes between these surrogates hold emoji; those around them hold scripts.
  if (unit >= 0xd800 && unit <= 0xdbff)
    return unit <= 0xd83b || (unit >= 0xd840 && unit <= 0xd8bf) ? LETTER : SEPARATOR;
  const character = String.fromCharCode(unit);
  if (unit < 0x80) return /[a-z]/i.test(character) ? LETTER : /\d/.test(character) ? DIGIT : SEPARATOR;
  if (SILENT_UNIT.test(character) || (unit >= 0xfe00 && unit <= 0xfe0f)) return SILENT;
  if (/\p{Nd}/u.test(character)) return DIGIT;
  if (!/[\p{L}\p{M}]/u.test(character) || unit === 0x2bc) return SEPARATOR;
  if (UNSPACED_SCRIPT.test(character)) return UNSPACED;
  return /\p{M}/u.test(character) ? JOINER : LETTER;
}

function foldCharacter(character: string): string {
  const unit = character.charCodeAt(0);
  if (unit < 0x80) return character.toLowerCase();
  if ((unit >= 0x660 && unit <= 0x669) || (unit >= 0x6f0 && unit <= 0x6f9)) return String(unit & 0xf);
  if (!DROPS_ACCENTS.test(character)) return character.normalize("NFKC").toLowerCase();
  const letters = character.normalize("NFKD").toLowerCase().replace(/\P{L}/gu, "");
  return [...letters].map((letter) => VARIANTS.get(letter) ?? letter).join("");
}
