import { enlarged } from "../../typed-arrays.js";

/** The senses found on a page, in the order of its words, in memory that serves page after page. */
export class Findings {
  count = 0;
  /** Places in `WordTableState.senses`. */
  senses = new Int32Array(1024);
  /** How surely each is meant. */
  certainties = new Float64Array(1024);
  /** The first of the words that gave it, and how many they are. */
  words = new Int32Array(1024);
  wordCounts = new Int32Array(1024);
  /** The share of the page's words that the table knows, numbers apart. */
  knownShare = 0;

  add(sense: number, certainty: number, word: number, wordCount: number): void {
    if (this.count === this.senses.length) this.grow();
    const at = this.count++;
    this.senses[at] = sense;
    this.certainties[at] = certainty;
    this.words[at] = word;
    this.wordCounts[at] = wordCount;
  }

  private grow(): void {
    this.senses = enlarged(this.senses, this.count + 1);
    this.certainties = enlarged(this.certainties, this.count + 1);
    this.words = enlarged(this.words, this.count + 1);
    this.wordCounts = enlarged(this.wordCounts, this.count + 1);
  }
}
