import type { VNode } from "preact";
import type { CategorySet } from "../api/categories-api.js";
import { tintAt } from "../app/topics.js";
import { TopicName } from "../components/topic-name.js";
import { setLink } from "./set-link.js";

/** A category, leading to its pages. */
export function CategoryChip({ set, id }: { set: CategorySet; id: number }): VNode {
  return (
    <a class="chip tinted" style={tintAt(id)} href={setLink(set, "pages", { category: id })}>
      <TopicName id={set.categories.find((category) => category.id === id)?.name ?? ""} />
    </a>
  );
}
