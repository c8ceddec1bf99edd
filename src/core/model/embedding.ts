import { UsageError } from "../errors.js";
import type { Document } from "../features/document.js";
import type { Resources } from "../features/resources.js";
import type { WordTable } from "../features/word-table/word-table.js";
import { setLength } from "../learners/dense-vector.js";
import { httpFailure } from "../result.js";
import type { InputRow } from "../row.js";
import { pairHash } from "../text/hash.js";
import { DocumentReader, type ReadingLimits } from "./document-reader.js";
import type { PageContext } from "./model.js";
import type { ModelContent } from "./model-content.js";

/** Directories store these vectors, so a change to any of these numbers needs a migration. */
export const EMBEDDING_WIDTH = 256;
/** The length of the concepts' part, beside 1 for the pieces'. More would favour pages in the same language. */
const CONCEPTS_WEIGHT = 0.5;

/** `model.embed` reads this much, whatever its model reads for a topic, so that all models give the same vector. */
const READING: ReadingLimits = { enoughText: 2800, mainWords: 360, otherWords: 80 };

/** The part of a model that a page's vector comes from. Its heads play no part. */
interface EmbeddingParts {
  readonly resources: Resources;
}

export function canEmbed({ resources }: EmbeddingParts): boolean {
  return resources.knowledge?.pieces !== undefined;
}

/** Reads rows for `model.embed`. */
export class Embedder {
  readonly #parts: EmbeddingParts;
  readonly #reader: DocumentReader;

  constructor(parts: EmbeddingParts & { readonly content: ModelContent }) {
    const { name, languages } = parts.content;
    if (!canEmbed(parts)) {
      throw new UsageError(
        "no-embedding",
        `The model "${name}" has no word pieces, which a page's vector is made of.`,
        {
          value: name,
          remedy:
            "Call embed on the bundled model, `await loadModel()`. Vectors do not depend on a model's categories.",
        },
      );
    }
    this.#parts = parts;
    this.#reader = new DocumentReader(languages, READING);
  }

  embed(row: InputRow, context: PageContext): Float32Array | undefined {
    const { document, status } = this.#reader.read(row, context);
    const isRefused = context.httpStatus !== undefined && httpFailure(context.httpStatus) !== undefined;
    return status === "ok" && !isRefused ? embeddingOf(this.#parts, document) : undefined;
  }
}

/**
 * The sum of a page's word pieces, which says what it is about in any language, and then its concepts, which tell
 * pages on one subject apart. Undefined if the model has no pieces, or the page none that it knows.
 */
export function embeddingOf(
  { resources: { knowledge } }: EmbeddingParts,
  document: Document,
): Float32Array | undefined {
  const sums = knowledge?.pieces?.sumOf(document);
  if (!knowledge || !sums?.some((sum) => sum !== 0)) return undefined;
  const vector = new Float32Array(EMBEDDING_WIDTH);
  const [pieces, concepts] = [vector.subarray(0, sums.length), vector.subarray(sums.length)];
  pieces.set(sums);
  if (hasConcepts(knowledge, document)) addConcepts(concepts, knowledge, document);
  setLength(pieces, 1);
  setLength(concepts, CONCEPTS_WEIGHT);
  return setLength(vector, 1);
}

/** In a language that the word table lacks, words match by chance, and alike on all of that language's pages. */
export function hasConcepts({ state }: WordTable, { language, hasUnnamedLanguage }: Document): boolean {
  return language === undefined ? !hasUnnamedLanguage : state.languages.includes(language);
}

/** Signed hashing keeps dot products on average (Weinberger et al., "Feature Hashing for Large Scale Multitask Learning"). */
function addConcepts(part: Float32Array, knowledge: WordTable, document: Document): void {
  const { present, weights } = knowledge.notionsOf(document);
  for (const notion of present) {
    if (notion >= knowledge.state.conceptCount) break;
    const hash = pairHash(notion + 1, 0);
    part[((hash >>> 8) & 0x7fffff) % part.length]! += hash < 0 ? -weights[notion]! : weights[notion]!;
  }
}
