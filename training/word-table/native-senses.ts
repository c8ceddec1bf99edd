import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { shortestStem } from "../../dist/core/features/word-table/word-table-state.js";
import type { Stemmer } from "../../dist/core/text/stemmer.js";
import { splitWords } from "../../dist/core/text/word-list.js";
import { type FieldIndex, termKey } from "./field-index.js";
import { mix, NO_MEANING, type Sense, strongest } from "./sense.js";
import { rarityOfPiece, type SharedSenses, USUAL_RARITY } from "./shared-senses.js";

/** A dictionary gives its likeliest translation first. */
const GLOSS_WEIGHTS = [1, 0.6, 0.4];
const RARE_GLOSS_PENALTY = 0.15;
const AT_ODDS = 0.25;
const UNCONFIRMED = 0.4;
const LEAST_TERM_RARITY = 3;
const BY_TRANSLATION = 0.8;
/** How much the encoder's opinion counts beside a dictionary's. */
const BESIDE_TRANSLATION = 0.4;
/** Without its tone marks a Vietnamese syllable stands for many words; pairs of them are what counts. */
const VIETNAMESE_SYLLABLE = 0.3;

export interface NativeSources {
  readonly language: string;
  readonly dictionaryFile: string;
  readonly fields: FieldIndex;
  readonly stopWords: ReadonlySet<string>;
  readonly shared: SharedSenses;
  readonly stem: Stemmer;
}

/** The senses of one language's words and stems, from its dictionary, its fields and the encoder. */
export function nativeSenses(sources: NativeSources): Map<string, Sense> {
  const { language, fields, shared } = sources;
  const stem = stemmerOf(sources);
  const translations = readTranslations(sources.dictionaryFile, shared);
  const byStem = new Map<string, string>();
  for (const key of [...translations.keys()].sort((a, b) => b.length - a.length)) byStem.set(stem(key), key);
  const fieldStems = new Map([...fields.terms.keys()].map((key) => [stem(key), key]));
  const hasStem = (word: string): boolean => stem(word).length >= shortestStem(word.charCodeAt(0));

  const keys = new Set([...translations.keys(), ...fields.terms.keys()]);
  // A piece's shared key would otherwise hide the stem that it has in this language.
  for (const word of shared.teaching.pieces.keys()) {
    if (hasStem(word) && (byStem.has(stem(word)) || fieldStems.has(stem(word))) && !shared.isCommonEnglish(word))
      keys.add(word);
  }
  const senses = new Map<string, Sense>();
  for (const key of keys) {
    const translation =
      translations.get(key) ?? (hasStem(key) ? translations.get(byStem.get(stem(key)) ?? "") : undefined);
    senses.set(key, senseOf(key, translation, sources));
  }
  for (const [stemmed, key] of new Map([...byStem, ...fieldStems])) {
    if (hasStem(key) && !senses.has(stemmed) && !shared.isCommonEnglish(stemmed)) senses.set(stemmed, senses.get(key)!);
  }
  if (language === "ar")
    for (const [key, sense] of [...senses]) if (!senses.has(`ال${key}`)) senses.set(`ال${key}`, sense);
  for (const word of sources.stopWords) if (!fields.terms.has(word)) senses.set(word, NO_MEANING);
  return senses;
}

function stemmerOf({ language, stem }: NativeSources): (key: string) => string {
  const stems = new Map<string, string>();
  // Ukrainian has no Snowball stemmer, but its endings are nearly all vowels.
  const stemOf = (key: string): string => (language === "uk" ? key.replace(/[аеиіоуяюєь]+$/, "") : stem(key, language));
  return (key) => {
    if (!stems.has(key)) stems.set(key, key.includes(" ") ? key : stemOf(key));
    return stems.get(key)!;
  };
}

function senseOf(key: string, translation: Sense | undefined, { language, fields, shared }: NativeSources): Sense {
  const piece = shared.teaching.pieces.get(key);
  const likeness = shared.teaching.terms.get(fields.terms.get(key) ?? "") ?? piece;
  const alike = likeness && shared.byLikeness(likeness);
  const likenessWeight = translation ? BESIDE_TRANSLATION : 1;
  const own = fields.fieldsOf(key);
  // A field's writer knew which of a word's senses the web uses, so a translation into other fields counts for little.
  const translated = [...(translation?.fields.keys() ?? [])];
  const isConfirmed = !fields.terms.has(key) || !translation || translated.some((field) => own.has(field));
  const agreement = isConfirmed ? 1 : translated.length > 0 ? AT_ODDS : UNCONFIRMED;
  const borrowed = fields.terms.has(key) ? 0.5 * agreement : 1;
  const rarityByMeaning =
    translation?.rarity ?? (fields.terms.has(key) ? USUAL_RARITY : (alike?.rarity ?? USUAL_RARITY));
  // A common word is no rarer for having a rare translation.
  const fairRarity = Math.min(
    rarityByMeaning,
    piece ? (rarityByMeaning + rarityOfPiece(key, piece)) / 2 : rarityByMeaning,
  );
  const rarity = fields.terms.has(key) ? Math.max(fairRarity, LEAST_TERM_RARITY) : fairRarity;
  return {
    concepts: mix([
      [translation?.concepts, agreement],
      [alike?.concepts, likenessWeight * agreement],
    ]),
    fields: strongest([
      [own, 1],
      [translation?.fields, BY_TRANSLATION * borrowed],
      [alike?.fields, likenessWeight * borrowed],
    ]),
    rarity: rarity * (language === "vi" && !key.includes(" ") ? VIETNAMESE_SYLLABLE : 1),
  };
}

function readTranslations(file: string, shared: SharedSenses): Map<string, Sense> {
  const glosses = new Map<string, [Sense, number][]>();
  for (const line of gunzipSync(readFileSync(file)).toString("utf8").split("\n")) {
    const [word = "", list = ""] = line.split("\t");
    const key = termKey(word);
    if (!key || key.split(" ").length > 2) continue;
    list.split("|", GLOSS_WEIGHTS.length).forEach((gloss, rank) => {
      const sense = shared.ofGloss(splitWords(gloss));
      if (sense) glosses.set(key, [...(glosses.get(key) ?? []), [sense, GLOSS_WEIGHTS[rank]!]]);
    });
  }
  return new Map([...glosses].map(([key, senses]) => [key, senses.length === 1 ? senses[0]![0] : blend(senses)]));
}

/** Of a word's translations the common English words are the likelier, as "page" is beside "sideways". */
function blend(glosses: readonly [Sense, number][]): Sense {
  const senses = glosses.map(
    ([sense, weight]) => [sense, weight * Math.exp(-RARE_GLOSS_PENALTY * sense.rarity)] as const,
  );
  const total = senses.reduce((sum, [, weight]) => sum + weight, 0);
  return {
    concepts: mix(senses.map(([{ concepts }, weight]) => [concepts, weight / total])),
    fields: mix(senses.map(([{ fields }, weight]) => [fields, weight / total])),
    rarity: senses.reduce((sum, [{ rarity }, weight]) => sum + (rarity * weight) / total, 0),
  };
}
