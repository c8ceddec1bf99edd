import type { VNode } from "preact";
import { directoryApi } from "../api/directory-api.js";
import type { Site } from "../api/types.js";
import { withQuery } from "../api/with-query.js";
import { publicLink } from "../app/language.js";
import { useSession } from "../app/session.js";
import { Badge } from "../components/badge.js";
import { CorrectButton } from "../components/correct-button.js";
import { Empty } from "../components/empty.js";
import { HideButton } from "../components/hide-button.js";
import { Loaded } from "../components/loaded.js";
import { Pager, pagingOf } from "../components/pager.js";
import { useLoad } from "../hooks/use-load.js";
import { useLabels } from "../labels/use-labels.js";
import { webUrl } from "../text/addresses.js";
import { type DirectoryPlace, directoryLink } from "./directory-link.js";
import { Entry } from "./entry.js";

export function SiteList({ here: { topic, page = 1 } }: { here: DirectoryPlace }): VNode {
  const { server, refreshTopics } = useSession();
  const labels = useLabels();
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
            <Empty icon="tree" title={labels.noSites}>
              {server.authorized ? (
                <a href={withQuery("/crawl", { topic })}>Crawl for this topic.</a>
              ) : (
                <a href={publicLink("/submit", { topic })}>{labels.submitSite}</a>
              )}
            </Empty>
          )}
          <ul class="entries" aria-label={labels.siteList}>
            {items.map((site) => (
              <Entry
                key={site.host}
                item={{ ...site, corrected: site.basis === "correction" }}
                summary={site.summary}
                like={site.pages > 0 ? site.host : undefined}
              >
                {server.authorized && (
                  <>
                    {site.hidden && <Badge code="hidden" />}
                    <a class="button small quiet" href={directoryLink({ host: site.host })}>
                      <bdi>{labels.pages(site.pages)}</bdi>
                    </a>
                    <CorrectButton address={ownAddressOf(site)} scope="host" onCorrected={onCorrected} />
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

/** A site's link may be where it redirects to, which is not what a correction of it should cover. */
function ownAddressOf({ host, url }: Site): string {
  return [host, `www.${host}`].includes(webUrl(url)?.hostname ?? "") ? url : host;
}
