import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { api } from "../api/api.js";
import { withQuery } from "../api/with-query.js";
import type { Place } from "../app/navigation.js";
import { Empty } from "../components/empty.js";
import { Loaded } from "../components/loaded.js";
import { useDraft } from "../hooks/use-draft.js";
import { useKeys } from "../hooks/use-keys.js";
import { useLoad } from "../hooks/use-load.js";
import { formatNumber } from "../text/format.js";
import { Desk } from "./desk.js";
import { LastCorrection } from "./last-correction.js";
import { loadDeskPage } from "./load-desk.js";
import { useCorrector } from "./use-corrector.js";

/** A place in the queue, by a page's id. */
type Mark = Partial<Record<"at" | "after", number | string>>;

/** The uncorrected pages, one at a time. A corrected page leaves the queue, so the next moves into its place. */
export function Queue({ place, onChange }: { place: Place; onChange(): void }): VNode {
  const linked = { at: place.query.get("at") ?? undefined, after: place.query.get("after") ?? undefined };
  const [mark, setMark] = useDraft<Mark>(place, linked);
  const queue = useLoad(async (signal) => {
    const found = await api.queuePlace(mark, signal);
    return { ...found, page: found.id === undefined ? undefined : await loadDeskPage(found.id, signal) };
  }, mark);
  const { total = 0, position = 0, id, previousId } = queue.value ?? {};

  // The address follows, so that Back and reload come to the same page.
  const link = queue.loading ? undefined : withQuery("/review", id === undefined ? mark : { at: id });
  useLayoutEffect(() => {
    if (link && location.pathname === "/review") history.replaceState(history.state, "", link);
  });

  function changed(at: number | undefined): void {
    setMark({ at });
    queue.reload();
    onChange();
  }

  const corrector = useCorrector(id, { onCorrected: () => changed(id), onUndone: changed });
  const skip = (): unknown => id !== undefined && !queue.loading && setMark({ after: id });
  const back = (): unknown => previousId !== undefined && !queue.loading && setMark({ at: previousId });
  useKeys({ j: skip, k: back });

  return (
    <>
      <div class="queue-bar">
        {total > 0 && (
          <div class="row">
            <button type="button" class="button small" data-repeats disabled={position === 0} onClick={back}>
              Back <kbd>K</kbd>
            </button>
            <button type="button" class="button small" data-repeats disabled={position >= total} onClick={skip}>
              Skip <kbd>J</kbd>
            </button>
            <span class="figure">
              {formatNumber(Math.min(position + 1, total))} of {formatNumber(total)}
            </span>
          </div>
        )}
        <LastCorrection corrector={corrector} />
      </div>
      <Loaded load={queue} keepsValue>
        {({ page }) =>
          page ? (
            <Desk page={page} isStale={queue.loading || !!queue.error} onCorrect={corrector.correct} />
          ) : total > 0 ? (
            <Empty icon="check" title="That was the last page">
              Now <a href="/review/model">adapt the model</a>, or go back to those that you skipped.
            </Empty>
          ) : (
            <Empty icon="check" title="Nothing to review">
              Pages come here from a <a href="/batch">batch</a> or a <a href="/crawl">crawl</a>, and leave when they are
              corrected.
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}
