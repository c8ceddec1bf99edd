import { rootOf } from "../../core/model/label-tree.js";
import type { SearchAnswer, SearchHit } from "./search-answer.js";

interface HitGroup {
  /** A root topic, or the empty string for pages that have none. */
  id: string;
  name: string;
  hits: SearchHit[];
  /** Of the whole search, as in its `roots`. */
  total: number;
}

/** Groups hits by the root of their best topic. The group of the best hit comes first. */
export function groupHits({ hits, roots }: Pick<SearchAnswer, "hits" | "roots">): HitGroup[] {
  const groups = new Map<string, HitGroup>();
  for (const hit of hits) {
    const id = rootOf(hit.topics[0]?.id ?? "");
    const name = hit.topics[0]?.name.split(" > ")[0] ?? "No topic";
    const group = groups.get(id) ?? { id, name, hits: [], total: roots.find((root) => root.id === id)?.total ?? 0 };
    group.hits.push(hit);
    groups.set(id, group);
  }
  return [...groups.values()];
}
