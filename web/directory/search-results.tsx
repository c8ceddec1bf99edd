import type { VNode } from "preact";
import { directoryApi } from "../api/directory-api.js";
import type { SearchAnswer, SearchHit } from "../api/types.js";
import { useSession } from "../app/session.js";
import { CorrectButton } from "../components/correct-button.js";
import { Empty } from "../components/empty.js";
import { Loaded } from "../components/loaded.js";
import { Pager, pagingOf } from "../components/pager.js";
import { TopicName } from "../components/topic-name.js";
import { useLoad } from "../hooks/use-load.js";
import { useLabels } from "../labels/use-labels.js";
import { type DirectoryPlace, directoryLink } from "./directory-link.js";
import { Entry } from "./entry.js";

const SHOWN_ROOTS = 6;

/** The hits in their order, the best first. */
export function SearchResults({ here: { q, topic, page = 1 } }: { here: DirectoryPlace }): VNode {
  const { server } = useSession();
  const labels = useLabels();
  const { language } = labels;
  const search = useLoad((signal) => directoryApi.search({ q, topic, language, ...pagingOf(page) }, signal));

  function list(label: string, hits: SearchHit[]): VNode | false {
    return (
      hits.length > 0 && (
        <ul class="entries" aria-label={label}>
          {hits.map((hit) => {
            const address = hit.storedAs ?? hit.url;
            return (
              <Entry key={address} item={hit} summary={hit.summary} like={address}>
                {server.authorized && address && (
                  <CorrectButton address={address} scope="page" onCorrected={search.reload} />
                )}
              </Entry>
            );
          })}
        </ul>
      )
    );
  }

  return (
    <Loaded load={search} keepsValue label={labels.searching}>
      {({ hits, total, roots }) => {
        if (total === 0) {
          return (
            <Empty icon="search" title={labels.nothingFound}>
              {labels.tryOtherWords} {topic && <a href={directoryLink({ q })}>{labels.searchEverywhere}</a>}
            </Empty>
          );
        }
        const byWords = hits.filter((hit) => hit.matched === "words");
        const byCategory = hits.filter((hit) => hit.matched === "category");
        return (
          <>
            <div class="row">
              <p class="muted" role="status">
                {labels.results(total)}
              </p>
              {!topic && <RootLinks q={q} roots={roots} />}
            </div>
            {list(labels.resultList, byWords)}
            {byCategory.length > 0 && <h2 class="list-head">{labels.foundByCategory}</h2>}
            {list(labels.foundByCategory, byCategory)}
            <Pager page={page} total={total} linkTo={(page) => directoryLink({ topic, q, page })} />
          </>
        );
      }}
    </Loaded>
  );
}

/** The roots with the most hits, each leading to the same search within it. */
function RootLinks({ q, roots }: Pick<DirectoryPlace, "q"> & Pick<SearchAnswer, "roots">): VNode {
  const { topics } = useSession();
  const labels = useLabels();
  const largest = roots.filter(({ id }) => topics.get(id)).slice(0, SHOWN_ROOTS);
  return (
    <nav class="row" aria-label={labels.resultsByCategory}>
      {largest.map(({ id, total }) => (
        <a key={id} class="chip tinted" style={topics.tintOf(id)} href={directoryLink({ topic: id, q })}>
          <TopicName id={id} /> <b>{labels.number(total)}</b>
        </a>
      ))}
    </nav>
  );
}
