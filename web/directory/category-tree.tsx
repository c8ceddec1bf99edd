import type { VNode } from "preact";
import { useSession } from "../app/session.js";
import { useLabels } from "../labels/use-labels.js";
import { directionOf } from "../text/languages.js";
import { CategoryLink } from "./category-link.js";
import { type DirectoryPlace, directoryLink } from "./directory-link.js";
import { isFilled } from "./is-filled.js";

/** All roots, opened along the path to the current category. A phone shows only that branch. */
export function CategoryTree({ here }: { here: DirectoryPlace }): VNode {
  const { server, topics } = useSession();
  const labels = useLabels();
  const open = new Set(topics.lineageOf(here.topic ?? "").map(({ id }) => id));

  function branch(parent: string | undefined): VNode | null {
    const children = topics.childrenOf(parent).filter((topic) => isFilled(topic, server) || open.has(topic.id));
    if (children.length === 0) return null;
    return (
      <ul>
        {topics.inOrderOfLabel(children).map((topic) => (
          <li key={topic.id} class={open.has(topic.id) ? "tinted open" : "tinted"} style={topics.tintOf(topic.id)}>
            <CategoryLink topic={topic} q={here.q} isCurrent={topic.id === here.topic} />
            {open.has(topic.id) && branch(topic.id)}
          </li>
        ))}
      </ul>
    );
  }

  return (
    <nav class="tree" aria-label={labels.categories}>
      <a class="back" href={directoryLink({ q: here.topic && here.q })}>
        {directionOf(labels.language) === "rtl" ? "→" : "←"}{" "}
        {here.topic && here.q ? labels.searchEverywhere : labels.allCategories}
      </a>
      <div>{branch(undefined)}</div>
    </nav>
  );
}
