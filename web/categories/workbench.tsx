import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type CategorySet, categoriesApi, type SetReport } from "../api/categories-api.js";
import { navigate } from "../app/navigation.js";
import { ErrorNotice } from "../components/error-notice.js";
import { Tabs } from "../components/tabs.js";
import { ViewHeading } from "../components/view-heading.js";
import { useKeys } from "../hooks/use-keys.js";
import { useWindowEvent } from "../hooks/use-window-event.js";
import { CategoryCards } from "./category-cards.js";
import { Labelling } from "./labelling.js";
import { OwnTopics } from "./own-topics.js";
import { ScoreGauge } from "./score-gauge.js";
import { ScorePanel } from "./score-panel.js";
import { numberIn, type SetTab, setLink } from "./set-link.js";
import { SetPages } from "./set-pages.js";
import { omissionsText, sizeText } from "./set-text.js";
import { Starts } from "./starts.js";
import { useFollowing } from "./use-following.js";
import { type SetEditor, useSetEditor } from "./use-set-editor.js";
import { UsesPanel } from "./uses-panel.js";

const TABS: readonly [label: string, tab?: SetTab][] = [
  ["Categories"],
  ["Label", "label"],
  ["Pages", "pages"],
  ["Score", "score"],
  ["Use", "use"],
];

/** A set whose pages have been read. The score and the undo stay in sight on every tab. */
export function Workbench({ first, query }: { first: CategorySet; query: URLSearchParams }): VNode {
  const editor = useSetEditor(first);
  const { set } = editor;
  const isStarted = set.categories.length > 0;
  const report = useFollowing(async () => (isStarted ? categoriesApi.report(set.id) : undefined), set.revision);
  const tab = isStarted ? (query.get("tab") ?? undefined) : "start";

  // Kept here, since a change that fails may take the part that made it off the screen.
  const [error, setError] = useState<Error>();
  function watch(work: Promise<void>): void {
    setError(undefined);
    work.catch(setError);
  }
  function undo(): void {
    // The page to show is now the one whose label is taken back.
    if (query.has("open")) navigate(setLink(set, "label"), { replace: true });
    watch(editor.undo());
  }
  useKeys({ u: undo });

  // Another tab may have changed the set.
  const isOutOfStep = !report.loading && report.value !== undefined && report.value.revision !== set.revision;
  const refresh = (): void => void editor.refresh().catch(() => {});
  useWindowEvent("focus", refresh);
  useEffect(() => {
    if (isOutOfStep) refresh();
  }, [isOutOfStep]);

  return (
    <OwnTopics set={set}>
      <div class="view-head">
        <ViewHeading title={set.name}>
          {sizeText(set)} <span class="omissions fine">{omissionsText(set)}</span>
        </ViewHeading>
        {isStarted && <ScoreGauge set={set} report={report} />}
      </div>
      {isStarted && (
        <div class="set-bar">
          <Tabs
            label="Parts of this set"
            tabs={TABS.map(([label, to]) => ({ label, href: setLink(set, to), isCurrent: to === tab }))}
          />
          <div class="last-change">
            <p class="one-line muted" role="status">
              <bdi>{set.lastChange?.summary}</bdi>
            </p>
            <button type="button" class="button small" disabled={!set.lastChange} onClick={undo}>
              Undo <kbd>U</kbd>
            </button>
          </div>
        </div>
      )}
      <ErrorNotice error={error} />
      <ErrorNotice error={report.error} onRetry={report.reload} />
      <TabBody key={editor.jumps} {...{ tab, query, editor, watch }} report={report.value} />
    </OwnTopics>
  );
}

interface TabProps {
  tab: string | undefined;
  query: URLSearchParams;
  editor: SetEditor;
  report: SetReport | undefined;
  watch(work: Promise<void>): void;
}

function TabBody({ tab, query, editor, report, watch }: TabProps): VNode {
  switch (tab) {
    case "start":
      return <Starts editor={editor} />;
    case "label": {
      const first = numberIn(query.get("open"));
      return <Labelling key={query.toString()} {...{ editor, first, watch }} onlyChecks={query.has("checks")} />;
    }
    case "pages":
      return <SetPages set={editor.set} query={query} />;
    case "score":
      return <ScorePanel set={editor.set} report={report} />;
    case "use":
      return <UsesPanel editor={editor} />;
    default:
      return <CategoryCards {...{ editor, report, watch }} />;
  }
}
