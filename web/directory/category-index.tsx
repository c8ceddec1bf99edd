import type { VNode } from "preact";
import { publicLink } from "../app/language.js";
import { useSession } from "../app/session.js";
import { Empty } from "../components/empty.js";
import { useLabels } from "../labels/use-labels.js";
import { CategoryLink } from "./category-link.js";
import { isFilled } from "./is-filled.js";

const SHOWN_CHILDREN = 4;

/** The front page: each root with its largest children. */
export function CategoryIndex(): VNode {
  const { server, topics } = useSession();
  const labels = useLabels();
  const roots = topics.inOrderOfLabel(topics.roots.filter((topic) => isFilled(topic, server)));
  if (roots.length === 0) {
    return (
      <Empty icon="tree" title={labels.emptyDirectory}>
        {server.authorized ? (
          <bdi lang="en">
            Fill it with a <a href="/batch">batch</a> of addresses or a <a href="/crawl">crawl</a>.
          </bdi>
        ) : (
          <a href={publicLink("/submit")}>{labels.submitSite}</a>
        )}
      </Empty>
    );
  }
  return (
    <ul class="index" aria-label={labels.categories}>
      {roots.map((root) => (
        <li key={root.id} class="card tinted" style={topics.tintOf(root.id)}>
          <h2>
            <CategoryLink topic={root} />
          </h2>
          <ul>
            {topics
              .childrenOf(root.id)
              .filter((topic) => isFilled(topic, server))
              .sort((a, b) => b.sites - a.sites)
              .slice(0, SHOWN_CHILDREN)
              .map((child) => (
                <li key={child.id}>
                  <CategoryLink topic={child} />
                </li>
              ))}
          </ul>
        </li>
      ))}
    </ul>
  );
}
