import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { type CategoryChange, categoriesApi, type SetPage } from "../api/categories-api.js";
import { Empty } from "../components/empty.js";
import { ErrorNotice } from "../components/error-notice.js";
import { Notice } from "../components/notice.js";
import { Skeleton } from "../components/skeleton.js";
import { useLoad } from "../hooks/use-load.js";
import { LabelDesk } from "./label-desk.js";
import { setLink } from "./set-link.js";
import { titleOf } from "./set-text.js";
import { useFollowing } from "./use-following.js";
import type { SetEditor } from "./use-set-editor.js";

interface Props {
  editor: SetEditor;
  /** The page to show before those of the queue. */
  first: number | undefined;
  onlyChecks: boolean;
  watch(work: Promise<void>): void;
}

/**
 * The pages to label, one at a time. The next comes at once from the last training's queue, and a page stays on the
 * screen whatever a newer training says.
 */
export function Labelling({ editor: { set, change, undonePage }, first, onlyChecks, watch }: Props): VNode {
  const show = onlyChecks ? "checks" : "next";
  const queue = useFollowing(() => categoriesApi.pages(set.id, { show }), set.revision);
  const opening = first ?? undonePage;
  const opened = useLoad(async () => (opening ? [await categoriesApi.page(set.id, opening)] : []));
  const [done, setDone] = useState<readonly number[]>([]);
  const shown = useRef<SetPage | undefined>(undefined);
  const waiting = [shown.current ?? [], opened.value ?? [], queue.value?.items ?? []].flat();
  const page = opened.loading ? undefined : waiting.find((one) => !done.includes(one.page));
  shown.current = page;

  function decide(acted: SetPage, how: CategoryChange): void {
    setDone((pages) => [...pages, acted.page]);
    watch(
      change(how).catch((error) => {
        shown.current = acted;
        setDone((pages) => pages.filter((other) => other !== acted.page));
        throw error;
      }),
    );
  }

  return (
    <>
      {onlyChecks && (
        <Notice>
          <p>
            Every page is now drawn at random, so each label narrows the score's interval.{" "}
            <a href={setLink(set, "label")}>Back to the pages that teach most</a>
          </p>
        </Notice>
      )}
      <ErrorNotice error={opened.error} />
      <ErrorNotice error={queue.error} onRetry={queue.reload} />
      <p class="unseen" aria-live="polite">
        {page && titleOf(page)}
      </p>
      {page ? (
        <LabelDesk key={page.page} set={set} page={page} onDecide={(how) => decide(page, how)} />
      ) : queue.value?.total === 0 && !opened.loading ? (
        <Empty icon="check" title="No page is left to ask about">
          See <a href={setLink(set, "score")}>the score</a>, or <a href={setLink(set, "use")}>use the model</a>.
        </Empty>
      ) : (
        !queue.error && <Skeleton label="Choosing pages…" />
      )}
    </>
  );
}
