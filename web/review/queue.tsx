import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { directoryApi } from "../api/directory-api.js";
import { Empty } from "../components/empty.js";
import { Loaded } from "../components/loaded.js";
import { useKeys } from "../hooks/use-keys.js";
import { useLoad } from "../hooks/use-load.js";
import { formatNumber } from "../text/format.js";
import { Desk } from "./desk.js";
import { LastCorrection } from "./last-correction.js";
import { useCorrector } from "./use-corrector.js";

/** The uncorrected pages, one at a time. A corrected page leaves the queue, so the next moves into its position. */
export function Queue({ onChange }: { onChange(): void }): VNode {
  const [position, setPosition] = useState(0);
  const queue = useLoad(async (signal) => {
    const { total, items } = await directoryApi.pages({ review: true, limit: 1, offset: position }, signal);
    return { total, page: items[0] && (await directoryApi.page(items[0].id, signal)) };
  }, position);

  function goTo(position: number): void {
    setPosition(position);
    queue.reload();
    onChange();
  }

  const corrector = useCorrector(position, { onCorrected: () => goTo(position), onUndone: goTo });
  const total = queue.value?.total ?? 0;
  const skip = (): void => setPosition(Math.min(position + 1, total));
  const back = (): void => setPosition(Math.max(0, Math.min(position, total) - 1));
  useKeys({ j: skip, k: back });

  return (
    <>
      <div class="queue-bar">
        {total > 0 && (
          <div class="row">
            <button type="button" class="button small" disabled={position === 0} onClick={back}>
              Back <kbd>K</kbd>
            </button>
            <button type="button" class="button small" disabled={position >= total} onClick={skip}>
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
            <Desk key={page.id} page={page} isStale={queue.loading || !!queue.error} onCorrect={corrector.correct} />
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
