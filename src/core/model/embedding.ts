import type { Document } from "../features/document.js";
import { type Resources, wordTableIn } from "../features/resources.js";
import type { Head } from "./head.js";

/** The parts of a model that a page's vector comes from. */
interface EmbeddingParts {
  readonly resources: Resources;
  readonly topics: Head;
}

export function embeddingOf({ resources }: EmbeddingParts, document: Document): Float32Array | undefined {
  const sums = wordTableIn(resources).pieces?.sumOf(document);
  const length = sums ? Math.hypot(...sums) : 0;
  return length > 0 ? sums?.map((sum) => sum / length) : undefined;
}
