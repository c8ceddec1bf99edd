import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/api.js";
import type { Correction } from "../api/types.js";
import { withQuery } from "../api/with-query.js";
import { useSession } from "../app/session.js";
import { Empty } from "../components/empty.js";
import { Loaded } from "../components/loaded.js";
import { Notice } from "../components/notice.js";
import { Pager, pagingOf } from "../components/pager.js";
import { SettledList } from "../components/settled-list.js";
import { useUndoBar } from "../components/undo-bar.js";
import { useLoad } from "../hooks/use-load.js";
import { SubmissionEntry } from "./submission-entry.js";

export function SubmissionList({ page, onChange }: { page: number; onChange(): void }): VNode {
  const { server } = useSession();
  const submissions = useLoad(() => api.submissions(pagingOf(page)), page);
  const [outcome, setOutcome] = useState<string>();

  const offerUndo = useUndoBar();

  function undone(): void {
    setOutcome("Your choice of topic is undone. The page stays in the directory.");
    onChange();
  }

  function settled(outcome: string, correction?: Correction): void {
    if (correction) offerUndo({ correction, onUndone: undone });
    setOutcome(outcome);
    submissions.reload();
    onChange();
  }

  return (
    <Loaded load={submissions} keepsValue>
      {({ total, items }) => (
        <>
          {outcome && <Notice tone="good">{outcome}</Notice>}
          {total === 0 && (
            <Empty icon="plus" title="No submissions wait">
              Visitors propose sites on <a href="/submit">the form</a>
              {!server.public && (
                <>
                  , once you start the server with <code>--public</code>
                </>
              )}
              .
            </Empty>
          )}
          <SettledList label="Submissions" load={submissions}>
            {items.map((submission) => (
              <SubmissionEntry key={submission.id} submission={submission} onSettled={settled} />
            ))}
          </SettledList>
          <Pager page={page} total={total} linkTo={(page) => withQuery("/review/submissions", { page })} />
        </>
      )}
    </Loaded>
  );
}
