import type { VNode } from "preact";
import { formatNumber } from "../text/format.js";

const PAGE_SIZE = 20;

export function pageNumberOf(query: URLSearchParams): number {
  return Number(/^[1-9]\d{0,6}$/.exec(query.get("page") ?? "")?.[0] ?? 1);
}

export function pagingOf(page: number): { limit: number; offset: number } {
  return { limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE };
}

interface Props {
  page: number;
  /** A list knows its total; a search knows only whether there is more. */
  total?: number;
  more?: boolean;
  linkTo(page: number | undefined): string;
}

export function Pager({ page, total, more, linkTo }: Props): VNode | null {
  const last = total === undefined ? undefined : Math.max(1, Math.ceil(total / PAGE_SIZE));
  const hasNext = last === undefined ? more : page < last;
  const previous = Math.min(page - 1, last ?? page);
  if (page === 1 && !hasNext) return null;
  return (
    <nav class="pager row" aria-label="Pages of this list">
      {page > 1 && (
        <a class="button" rel="prev" href={linkTo(previous > 1 ? previous : undefined)}>
          Previous
        </a>
      )}
      <span class="muted">
        Page {formatNumber(page)}
        {last && ` of ${formatNumber(last)}`}
      </span>
      {hasNext && (
        <a class="button" rel="next" href={linkTo(page + 1)}>
          Next
        </a>
      )}
    </nav>
  );
}
