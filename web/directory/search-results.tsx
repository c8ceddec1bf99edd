import type { VNode } from "preact";
import { directoryApi } from "../api/directory-api.js";
import { useSession } from "../app/session.js";
import { CorrectButton } from "../components/correct-button.js";
import { Empty } from "../components/empty.js";
import { Loaded } from "../components/loaded.js";
import { Pager, pagingOf } from "../components/pager.js";
import { TopicName } from "../components/topic-name.js";
import { useLoad } from "../hooks/use-load.js";
import { countOf } from "../text/format.js";
import { type DirectoryPlace, directoryLink } from "./directory-link.js";
import { Entry } from "./entry.js";

export function SearchResults({ here: { q, topic, page = 1 } }: { here: DirectoryPlace }): VNode {
  const { server, topics } = useSession();
  const search = useLoad((signal) => directoryApi.search({ q, topic, ...pagingOf(page) }, signal));
  return (
    <Loaded load={search} keepsValue label="Searching…">
      {({ hits, groups, more }) => (
        <>
          {hits.length === 0 && (
            <Empty icon="search" title="Nothing found">
              Try fewer or other words
              {topic && (
                <>
                  , or <a href={directoryLink({ q })}>search everywhere</a>
                </>
              )}
              .
            </Empty>
          )}
          {groups.map((group) => (
            <section key={group.id}>
              <div class="group-head row tinted" style={topics.tintOf(group.id)}>
                <h2 class="dotted">
                  <TopicName id={group.id} />
                </h2>
                <span class="muted fine grow">{countOf(group.hits.length, "result")}</span>
                {!topic && (
                  <a class="fine" href={directoryLink({ topic: group.id, q })}>
                    Search only here
                  </a>
                )}
              </div>
              <ul class="entries">
                {group.hits.map((at) => {
                  const hit = hits[at]!;
                  const address = hit.storedAs ?? hit.url;
                  return (
                    <Entry key={address} item={hit} summary={hit.summary}>
                      {hit.matched === "category" && <span class="muted fine">matched by category</span>}
                      {server.authorized && address && (
                        <CorrectButton address={address} scope="page" onCorrected={search.reload} />
                      )}
                    </Entry>
                  );
                })}
              </ul>
            </section>
          ))}
          <Pager page={page} more={more} linkTo={(page) => directoryLink({ topic, q, page })} />
        </>
      )}
    </Loaded>
  );
}
