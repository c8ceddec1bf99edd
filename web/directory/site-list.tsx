import type { VNode } from "preact";
import { directoryApi } from "../api/directory-api.js";
import { withQuery } from "../api/with-query.js";
import { useSession } from "../app/session.js";
import { Badge } from "../components/badge.js";
import { CorrectButton } from "../components/correct-button.js";
import { Empty } from "../components/empty.js";
import { HideButton } from "../components/hide-button.js";
import { Loaded } from "../components/loaded.js";
import { Pager, pagingOf } from "../components/pager.js";
import { useLoad } from "../hooks/use-load.js";
import { countOf } from "../text/format.js";
import { type DirectoryPlace, directoryLink } from "./directory-link.js";
import { Entry } from "./entry.js";

export function SiteList({ here: { topic, page = 1 } }: { here: DirectoryPlace }): VNode {
  const { server, refreshTopics } = useSession();
  const sites = useLoad((signal) => directoryApi.sites({ topic, ...pagingOf(page) }, signal));

  function onCorrected(): void {
    sites.reload();
    refreshTopics();
  }

  return (
    <Loaded load={sites} keepsValue>
      {({ total, items }) => (
        <>
          {total === 0 && (
            <Empty icon="tree" title="No sites here yet">
              {server.authorized ? (
                <a href={withQuery("/crawl", { topic })}>Crawl for this topic.</a>
              ) : (
                <a href={withQuery("/submit", { topic })}>Submit one.</a>
              )}
            </Empty>
          )}
          <ul class="entries" aria-label="Sites">
            {items.map((site) => (
              <Entry key={site.host} item={{ ...site, corrected: site.basis === "correction" }} summary={site.summary}>
                {server.authorized && (
                  <>
                    {site.hidden && <Badge code="hidden" />}
                    <a class="button small quiet" href={directoryLink({ host: site.host })}>
                      <bdi>{countOf(site.pages, "page")}</bdi>
                    </a>
                    <CorrectButton address={site.url} scope="site" onCorrected={onCorrected} />
                    <HideButton host={site.host} isHidden={site.hidden === true} onChange={sites.reload} />
                  </>
                )}
              </Entry>
            ))}
          </ul>
          <Pager page={page} total={total} linkTo={(page) => directoryLink({ topic, page })} />
        </>
      )}
    </Loaded>
  );
}
