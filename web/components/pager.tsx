import type { VNode } from "preact";
import { useLabels } from "../labels/use-labels.js";

const PAGE_SIZE = 20;

export function pageNumberOf(query: URLSearchParams): number {
  return Number(/^[1-9]\d{0,6}$/.exec(query.get("page") ?? "")?.[0] ?? 1);
}

export function pagingOf(page: number): { limit: number; offset: number } {
  return { limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE };
}

interface Props {
  page: number;
  total: number;
  linkTo(page: number | undefined): string;
}

export function Pager({ page, total, linkTo }: Props): VNode | null {
  const labels = useLabels();
  const last = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const previous = Math.min(page - 1, last);
  if (page === 1 && last === 1) return null;
  return (
    <nav class="pager row" aria-label={labels.pager}>
      {page > 1 && (
        <a class="button" rel="prev" href={linkTo(previous > 1 ? previous : undefined)}>
          {labels.previous}
        </a>
      )}
      <span class="muted">{labels.pageOf(page, last)}</span>
      {page < last && (
        <a class="button" rel="next" href={linkTo(page + 1)}>
          {labels.next}
        </a>
      )}
    </nav>
  );
}
