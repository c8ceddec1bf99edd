import { tokenBlock } from "../tokens/token-block.js";
import type { TokenSink } from "../tokens/token-source.js";
import { addWords } from "./add-words.js";
import { LINK_LIMITS } from "./limits.js";
import { type Neighbour, RELATIONS } from "./neighbour.js";

type Field = Exclude<keyof Neighbour, "relation" | "url">;

/**
 * One field of the page's neighbours, kept apart by relation: Qi and Davison, "Knowing a Web Page by the Company It
 * Keeps" (2006).
 */
export const neighboursBlock = tokenBlock<{ readonly field: Field }>({
  defaults: { field: "topic" },
  open: ({ field }) => ({ extract: ({ neighbours = [] }, sink) => addField(neighbours, field, sink) }),
});

function addField(neighbours: readonly Neighbour[], field: Field, sink: TokenSink): void {
  for (const relation of RELATIONS) {
    const related = neighbours.filter((neighbour) => neighbour.relation === relation).slice(0, LINK_LIMITS.neighbours);
    const values = related.flatMap((neighbour) => neighbour[field] || []);
    if (field === "topic") for (const topic of values) sink.addNamed(`${relation}=${topic}`);
    else addWords(values.map((text) => text.slice(0, LINK_LIMITS.characters)).join("\n"), relation, sink);
  }
}
