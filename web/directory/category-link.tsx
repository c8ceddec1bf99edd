import type { VNode } from "preact";
import type { TaxonomyTopic } from "../api/types.js";
import { useLabels } from "../labels/use-labels.js";
import { directoryLink } from "./directory-link.js";

interface Props {
  topic: TaxonomyTopic;
  /** A search to go on with inside the category. */
  q?: string;
  isCurrent?: boolean;
}

export function CategoryLink({ topic: { id, label, sites, pages }, q, isCurrent }: Props): VNode {
  const labels = useLabels();
  const hasOnlyPages = !q && sites === 0 && pages > 0;
  return (
    <a
      class="category"
      href={directoryLink({ topic: id, q, show: hasOnlyPages ? "pages" : undefined })}
      title={labels.both(labels.sites(sites), labels.pages(pages))}
      aria-current={isCurrent ? "page" : undefined}
    >
      <bdi>{label}</bdi> {!q && <bdi class="count">{hasOnlyPages ? labels.pages(pages) : labels.number(sites)}</bdi>}
    </a>
  );
}
