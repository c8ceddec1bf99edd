import type { VNode } from "preact";
import { api } from "../api/api.js";
import { withQuery } from "../api/with-query.js";
import { Empty } from "../components/empty.js";
import { ErrorNotice } from "../components/error-notice.js";
import { Loaded } from "../components/loaded.js";
import { Pager, pagingOf } from "../components/pager.js";
import { SettledList } from "../components/settled-list.js";
import { TopicChip } from "../components/topic-chip.js";
import { useAction } from "../hooks/use-action.js";
import { useLoad } from "../hooks/use-load.js";
import { formatMoment } from "../text/format.js";
import { nameOfTarget } from "../text/scopes.js";

const SCOPE_NAMES = {
  page: "This page",
  host: "All its pages, without subdomains",
  site: "All its pages and subdomains",
};

export function CorrectionList({ page, onChange }: { page: number; onChange(): void }): VNode {
  const corrections = useLoad(() => api.corrections(pagingOf(page)), page);
  const { run, error } = useAction();

  async function undo(id: number): Promise<void> {
    await api.undoCorrection(id);
    corrections.reload();
    onChange();
  }

  return (
    <Loaded load={corrections} keepsValue>
      {({ total, items }) => (
        <>
          <ErrorNotice error={error} />
          {total === 0 && (
            <Empty icon="tag" title="No corrections yet">
              Start with the <a href="/review">least certain pages</a>: they teach the model most.
            </Empty>
          )}
          <SettledList label="Corrections" load={corrections}>
            {items.map(({ id, scope, target, topics, createdAt }) => (
              <li key={id}>
                <p class="strong one-line">{nameOfTarget(target)}</p>
                <div class="row">
                  {topics.map((topic) => (
                    <TopicChip key={topic} id={topic} />
                  ))}
                  <span class="muted fine grow">
                    {SCOPE_NAMES[scope]} · {formatMoment(createdAt)}
                  </span>
                  <button type="button" class="button small" onClick={() => run(() => undo(id))}>
                    Undo<span class="unseen"> {nameOfTarget(target)}</span>
                  </button>
                </div>
              </li>
            ))}
          </SettledList>
          <Pager page={page} total={total} linkTo={(page) => withQuery("/review/corrections", { page })} />
        </>
      )}
    </Loaded>
  );
}
