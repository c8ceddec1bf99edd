import { SECTIONS } from "../../page/page.js";
import { type PageWords, standsAlone } from "../../page/page-words.js";
import { pairHash } from "../../text/hash.js";
import { PhraseIndex } from "../../text/phrase-index.js";
import { WordList } from "../../text/word-list.js";
import type { Document } from "../document.js";
import type { TokenExtractor, TokenSink } from "../tokens/token-source.js";
import { type AddressParts, addressParts } from "./address-signals.js";

/** For each cue, such as `contact`, its phrases in many languages, separated by commas. */
export type Cues = { readonly [cue: string]: string };

const TITLE = SECTIONS.indexOf("title");
const PLACES = ["text", "in-name", "name", "heading", "in-address", "folder", "address"] as const;
const [TEXT, IN_NAME, NAME, HEADING, IN_ADDRESS, FOLDER, ADDRESS] = [0, 1, 2, 3, 4, 5, 6];
const PLACE_WEIGHTS = [0.4, 0.7, 1.5, 0.7, 0.7, 1, 1.5];
/** However often a cue stands in one place, it counts this many times at most. */
const MOST_REPEATS = 4;

/** Tells where a page uses a cue, so that what is learnt from `Contact` holds for `Contacto` and `تماس با ما`. */
export class CueSignals implements TokenExtractor {
  private readonly names: string[];
  private readonly index: PhraseIndex;
  private readonly counts: Int32Array;
  private readonly stepWords = new WordList();

  constructor(
    cues: Cues,
    private readonly limit: number,
  ) {
    // Features are numbered by this order, and a model file keeps an object's keys sorted.
    this.names = Object.keys(cues).sort();
    this.index = new PhraseIndex(this.names.map((name) => cues[name]!));
    this.counts = new Int32Array(this.names.length * PLACES.length);
  }

  extract(document: Document, sink: TokenSink): void {
    const { counts, names } = this;
    counts.fill(0);
    this.countInText(document);
    const address = addressParts(document.page);
    if (address) this.countInAddress(address);
    for (let slot = 0; slot < counts.length; slot++) {
      if (counts[slot] === 0) continue;
      const place = slot % PLACES.length;
      const weight = PLACE_WEIGHTS[place]! * Math.sqrt(Math.min(counts[slot]!, MOST_REPEATS));
      if (sink.add(pairHash(1, slot), weight, -1, 0)) {
        sink.name(`${names[Math.floor(slot / PLACES.length)]}@${PLACES[place]}`);
      }
    }
  }

  private countInText({ page, words }: Document): void {
    const { index } = this;
    for (let word = 0, left = this.limit; word < words.count && left > 0; word++) {
      const block = words.blocks[word]! < 0 ? undefined : page.blocks[words.blocks[word]!]!;
      if (block ? block.role !== "main" : words.sections[word] !== TITLE) continue;
      left--;
      const cues = index.groupsAt(words.hashes, word, words.count);
      if (cues === 0) continue;
      this.count(cues, placeOf(words, word, index.end, block ? block.heading : 1));
      word = index.end - 1;
    }
  }

  private countInAddress({ subdomain, steps }: AddressParts): void {
    const { index, stepWords } = this;
    for (const [at, step] of [subdomain, ...steps].entries()) {
      stepWords.read(step);
      for (let word = 0; word < stepWords.count; word++) {
        const cues = index.groupsAt(stepWords.hashes, word, stepWords.count);
        if (cues === 0) continue;
        const isWhole = stepWords.count - (index.end - word) <= 1;
        this.count(cues, !isWhole ? IN_ADDRESS : at > 0 && at === steps.length ? ADDRESS : FOLDER);
        word = index.end - 1;
      }
    }
  }

  private count(cues: number, place: number): void {
    for (let left = cues; left !== 0; left &= left - 1) {
      this.counts[(31 - Math.clz32(left & -left)) * PLACES.length + place]!++;
    }
  }
}

/** A page's name is its title or its top heading. */
function placeOf(words: PageWords, start: number, end: number, heading: number): number {
  if (heading === 0) return TEXT;
  if (standsAlone(words, start, end)) return heading === 1 ? NAME : HEADING;
  return heading === 1 ? IN_NAME : TEXT;
}
