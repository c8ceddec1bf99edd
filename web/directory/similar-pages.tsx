import type { VNode } from "preact";
import { directoryApi } from "../api/directory-api.js";
import { navigate } from "../app/navigation.js";
import { Checkbox } from "../components/checkbox.js";
import { Empty } from "../components/empty.js";
import { Loaded } from "../components/loaded.js";
import { Pager, pagingOf } from "../components/pager.js";
import { useLoad } from "../hooks/use-load.js";
import { useLabels } from "../labels/use-labels.js";
import { type DirectoryPlace, directoryLink } from "./directory-link.js";
import { Entry } from "./entry.js";

/** A page, and those most like it. */
export function SimilarPages({ here: { like, sites, topic, page = 1 } }: { here: DirectoryPlace }): VNode {
  const labels = useLabels();
  const otherSites = sites === "other";
  const similar = useLoad(
    (signal) => directoryApi.similar({ address: like, topic, otherSites, ...pagingOf(page) }, signal),
    otherSites,
  );

  function keepToOtherSites(isOn: boolean): void {
    navigate(directoryLink({ like, topic, sites: isOn ? "other" : undefined }), { replace: true });
  }

  return (
    <Loaded load={similar} keepsValue label={labels.searching}>
      {({ page: example, hits, total }) => (
        <>
          <ul class="entries example card">
            <Entry item={example} summary={example.summary} />
          </ul>
          <div class="row">
            <p class="muted grow" role="status">
              {labels.results(total)}
            </p>
            <Checkbox checked={otherSites} onChange={keepToOtherSites}>
              {labels.otherSitesOnly}
            </Checkbox>
          </div>
          {total === 0 && (
            <Empty icon="search" title={labels.nothingFound}>
              {labels.nothingAlike}
            </Empty>
          )}
          <ul class="entries" aria-label={labels.resultList}>
            {hits.map((hit) => {
              const address = hit.storedAs ?? hit.url;
              return <Entry key={address} item={hit} summary={hit.summary} like={address} />;
            })}
          </ul>
          <Pager page={page} total={total} linkTo={(page) => directoryLink({ like, sites, topic, page })} />
        </>
      )}
    </Loaded>
  );
}
