import type { VNode } from "preact";
import type { TaxonomyTopic } from "../api/types.js";
import { countOf, formatNumber } from "../text/format.js";
import { directoryLink } from "./directory-link.js";

interface Props {
  topic: TaxonomyTopic;
  /** A search to go on with inside the category. */
  q?: string;
  isCurrent?: boolean;
}

export function CategoryLink({ topic: { id, label, sites, pages }, q, isCurrent }: Props): VNode {
  const hasOnlyPages = !q && sites === 0 && pages > 0;
  return (
    <a
      class="category"
      href={directoryLink({ topic: id, q, show: hasOnlyPages ? "pages" : undefined })}
      title={`${countOf(sites, "site")}, ${countOf(pages, "page")}`}
      aria-current={isCurrent ? "page" : undefined}
    >
      <bdi>{label}</bdi> {!q && <bdi class="count">{hasOnlyPages ? countOf(pages, "page") : formatNumber(sites)}</bdi>}
    </a>
  );
}
