import type { VNode } from "preact";
import { categoriesApi } from "../api/categories-api.js";
import { Badge } from "../components/badge.js";
import { Loaded } from "../components/loaded.js";
import { useLoad } from "../hooks/use-load.js";
import { usePolling } from "../hooks/use-polling.js";
import { isLive } from "../jobs/is-live.js";
import { formatMoment } from "../text/format.js";
import { setLink } from "./set-link.js";
import { sizeText } from "./set-text.js";

export function SetList(): VNode {
  const load = useLoad(categoriesApi.sets);
  usePolling(load, load.value?.some(({ job }) => isLive(job)) ?? false);
  return (
    <section class="stack tight">
      <h2 class="eyebrow">Your category sets</h2>
      <Loaded load={load} keepsValue>
        {(sets) => (
          <>
            {sets.length === 0 && <p class="muted">None yet. All that you do to one is saved at once.</p>}
            <ul class="entries" aria-label="Your category sets">
              {sets.map((set) => (
                <li key={set.id}>
                  <div class="row">
                    <a class="entry-title" href={setLink(set)}>
                      <bdi>{set.name}</bdi>
                    </a>
                    {set.job && <Badge code={set.job.state} />}
                  </div>
                  <p class="muted fine">
                    {sizeText(set)} · {formatMoment(set.updatedAt)}
                  </p>
                </li>
              ))}
            </ul>
          </>
        )}
      </Loaded>
    </section>
  );
}
