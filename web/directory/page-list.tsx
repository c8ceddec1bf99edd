import type { VNode } from "preact";
import { directoryApi } from "../api/directory-api.js";
import { Empty } from "../components/empty.js";
import { Loaded } from "../components/loaded.js";
import { Pager, pagingOf } from "../components/pager.js";
import { useLoad } from "../hooks/use-load.js";
import { useLabels } from "../labels/use-labels.js";
import { type DirectoryPlace, directoryLink } from "./directory-link.js";
import { Entry } from "./entry.js";

/** The stored pages of a category or a site, newest first. */
export function PageList({ here }: { here: DirectoryPlace }): VNode {
  const labels = useLabels();
  const { topic, host, page = 1 } = here;
  const pages = useLoad((signal) => directoryApi.pages({ topic, host, ...pagingOf(page) }, signal));
  return (
    <Loaded load={pages}>
      {({ total, items }) => (
        <>
          {total === 0 && (
            <Empty icon="list" title="No stored pages here">
              Add some with a <a href="/batch">batch</a> or a <a href="/crawl">crawl</a>.
            </Empty>
          )}
          <ul class="entries" aria-label={labels.pageList}>
            {items.map(({ id, result, storedAs, summary }) => (
              <Entry key={id} item={result} summary={summary} like={storedAs ?? result.url}>
                <a class="button small quiet" href={`/review/${id}`}>
                  Review
                </a>
              </Entry>
            ))}
          </ul>
          <Pager page={page} total={total} linkTo={(page) => directoryLink({ ...here, page })} />
        </>
      )}
    </Loaded>
  );
}
