/** Looks a page's words up: as they stand, else by their stem and as compounds, and in pairs as phrases. */
import { CONNECTS_PHRASE, FLAG_BITS, IS_ENGLISH, STARTS_PHRASE } from "../../src/core/features/word-table/sense-codes";
import { CHARACTER_PAIR, NUMBER, SPACED_WORD } from "../../src/core/text/word-codes";
import { ABSENT, pairHash } from "../shared/hashes";
import { blocks, forms, hashes, lastOfRun } from "../shared/page-words";
import { entryOf, entryOfKey, fetchWanted, holds, keyOf, want } from "./entries";
import { addFinding, clearFindings } from "./findings";
import { chineseSalt, japaneseSalt, salts, saltsLength, wordEntries } from "./host";
import { findByStem, wantStems } from "./stems";
import { findInRun } from "./unspaced";

/** Words are looked up this many at a time, so that what is fetched for them stays in the cache. */
const BATCH = 256;

/** Returns the share of the words that the table knows, numbers apart. */
export function findSenses(wordCount: i32, salt: i32): f64 {
  let known = 0;
  let numbers = 0;
  let phraseStart = -1;
  let lookedUp = 0;
  clearFindings();
  for (let word = 0; word < wordCount; word++) {
    if (forms[word] === NUMBER) {
      numbers++;
      continue;
    }
    if (forms[word] === CHARACTER_PAIR) {
      const last = lastOfRun(word, wordCount);
      known += findInRun(word, last, salt === japaneseSalt ? salt : chineseSalt);
      word = last;
      continue;
    }
    if (word >= lookedUp) {
      lookedUp = min(word + BATCH, wordCount);
      lookUp(word, lookedUp, salt);
    }
    const entry = wordEntries[word];
    if (entry === ABSENT) {
      known += i32(findByStem(word, salt));
    } else {
      known++;
      addFinding(entry >> FLAG_BITS, 1, word, 1);
    }
    if (phraseStart >= 0 && blocks[phraseStart] === blocks[word]) {
      const phrase = entryOf(salt, pairHash(hashes[phraseStart], hashes[word]));
      if (phrase !== ABSENT) addFinding(phrase >> FLAG_BITS, 1, phraseStart, word - phraseStart + 1);
      else if (hasFlag(entry, CONNECTS_PHRASE)) continue;
    }
    phraseStart = select(word, -1, hasFlag(entry, STARTS_PHRASE));
  }
  return <f64>known / max(1, wordCount - numbers);
}

/** Writes the entries of some words, and fetches what their stems and phrases will need. */
function lookUp(first: i32, end: i32, salt: i32): void {
  for (let word = first; word < end; word++) if (forms[word] === SPACED_WORD) want(salt, hashes[word]);
  fetchWanted();
  for (let word = first; word < end; word++) {
    if (forms[word] !== SPACED_WORD) continue;
    const entry = entryOf(salt, hashes[word]);
    wordEntries[word] = entry;
    if (entry === ABSENT) wantStems(word, salt);
    else if (entry & STARTS_PHRASE) want(salt, pairHash(hashes[word], hashes[word + 1]));
  }
  fetchWanted();
}

function hasFlag(entry: i32, flag: i32): bool {
  return (max(entry, 0) & flag) !== 0;
}

/** The salt of the language that knows the most of the first words. `likeliest` wins a tie. */
export function bestSalt(wordCount: i32, likeliest: i32): i32 {
  let best = likeliest;
  let most = knownIn(wordCount, best);
  for (let language = 0; language < saltsLength; language++) {
    const known = knownIn(wordCount, salts[language]);
    if (known <= most) continue;
    best = salts[language];
    most = known;
  }
  return best;
}

/** A word that is known only by its stem counts half. */
function knownIn(wordCount: i32, salt: i32): f32 {
  let known: f32 = 0;
  clearFindings();
  for (let word = 0; word < wordCount; word++) {
    const entry = entryOfKey(keyOf(salt, hashes[word]));
    if (entry !== ABSENT) known += f32(salt !== 0 || hasFlag(entry, IS_ENGLISH));
    else if (!holds(0, hashes[word]) && findByStem(word, salt)) known += 0.5;
  }
  return known;
}
