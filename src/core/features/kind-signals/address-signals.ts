import { percentDecode } from "../../page/address.js";
import type { Page } from "../../page/page.js";
import { fold } from "../../text/fold.js";
import { pairHash } from "../../text/hash.js";
import { NUMBER } from "../../text/word-codes.js";
import { WordList } from "../../text/word-list.js";
import type { Document } from "../document.js";
import type { TokenSink } from "../tokens/token-source.js";
import { Measure } from "./measure.js";

const MAX_ADDRESS = 400;
const ADDRESS = /^(?:(?:[a-z]+:)?\/\/)?(?:www\d?\.)?([^/?#]*)([^?#]*)(?:\?([^#]*))?/i;
/** A front page may sit behind a language folder or a default file. */
const FRONT_PATH = /^(?:\/[a-z]{2}(?:[-_][a-z]{2})?){0,2}(?:\/(?:index|default|home|main|start)(?:\.\w+)?)?\/?$/i;
const EXTENSION = /\.[a-z]{2,5}$/i;
const DATED = /\b(?:19|20)\d\d[/-][01]?\d\b/;

const DEPTH = new Measure("depth");
const LAST_WORDS = new Measure("last-words");
const LONGEST_STEP = new Measure("longest-step");
const LAST_DIGITS = new Measure("last-digits");
const FOLDER_DIGITS = new Measure("folder-digits");
const PLACES = ["subdomain", "folder", "last", "query"] as const;
const [SUBDOMAIN, FOLDER, LAST, QUERY] = [0, 1, 2, 3];

const words = new WordList();

export interface AddressParts {
  readonly subdomain: string;
  readonly isFront: boolean;
  /** The path's steps, decoded and without a file extension. */
  readonly steps: readonly string[];
  readonly path: string;
  readonly query: string;
}

/** Two blocks ask about each page in turn. */
let latest: { address: string; parts: AddressParts } | undefined;

/** The parts of the page's address, or else of the canonical one that it declares. */
export function addressParts(page: Page): AddressParts | undefined {
  const address = page.url || page.metadata.canonical;
  if (!address) return undefined;
  if (latest?.address !== address) latest = { address, parts: splitAddress(address) };
  return latest.parts;
}

function splitAddress(address: string): AddressParts {
  const [, host = "", written = "", query = ""] = ADDRESS.exec(address.slice(0, MAX_ADDRESS))!;
  const path = written.includes("%") ? percentDecode(written) : written;
  const labels = host.split(".");
  const steps = path.replace(EXTENSION, "").split("/").filter(Boolean);
  return { subdomain: labels.length > 2 ? labels[0]! : "", isFront: FRONT_PATH.test(path), steps, path, query };
}

/** The shape of the address, and its words by where they stand. */
export function addAddressSignals({ page }: Document, sink: TokenSink): void {
  const address = addressParts(page);
  if (!address) {
    sink.addNamed("unknown");
    return;
  }
  const { subdomain, isFront, steps, path, query } = address;
  addWords(subdomain, SUBDOMAIN, sink);
  addWords(query.replace(/=[^&]*/g, ""), QUERY, sink);
  if (query) sink.addNamed("has-query");
  if (isFront) {
    sink.addNamed(query ? "front-with-query" : "front", 3);
    return;
  }
  sink.addNamed("inner");
  DEPTH.addLevel(sink, Math.min(steps.length, 5));
  if (DATED.test(path)) sink.addNamed("dated");
  if (EXTENSION.test(path)) sink.addNamed("has-extension");
  let longest = 0;
  for (const [at, step] of steps.entries()) {
    const isLast = at === steps.length - 1;
    addWords(step, isLast ? LAST : FOLDER, sink);
    longest = Math.max(longest, words.count);
    if (isLast) LAST_WORDS.addCount(sink, words.count);
  }
  LONGEST_STEP.addCount(sink, longest);
}

/** The words of a long slug count for less: they tell the subject rather than the kind. */
function addWords(text: string, place: number, sink: TokenSink): void {
  words.read(text);
  const weight = Math.min(1, 2 / words.count);
  for (let word = 0; word < words.count; word++) {
    const [start, end] = [words.starts[word]!, words.ends[word]!];
    if (words.forms[word] === NUMBER) (place === LAST ? LAST_DIGITS : FOLDER_DIGITS).addCount(sink, end - start);
    else if (sink.add(pairHash(place + 1, words.hashes[word]!), weight, -1, 0)) {
      sink.name(`${PLACES[place]}=${fold(text.slice(start, end))}`);
    }
  }
}
