import { rootOf } from "../../core/model/label-tree.js";
import type { SearchHit } from "./search-answer.js";

interface HitGroup {
  /** A root topic, or the empty string for pages that have none. */
  id: string;
  name: string;
  hits: SearchHit[];
}

/** Groups hits by the root of their best topic. The group of the best hit comes first. */
export function groupHits(hits: readonly SearchHit[]): HitGroup[] {
  const groups = new Map<string, HitGroup>();
  for (const hit of hits) {
    const id = rootOf(hit.topics[0]?.id ?? "");
    const group = groups.get(id) ?? { id, name: hit.topics[0]?.name.split(" > ")[0] ?? "No topic", hits: [] };
    group.hits.push(hit);
    groups.set(id, group);
  }
  return [...groups.values()];
}
