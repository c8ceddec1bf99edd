import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { CorrectionRequest } from "../api/types.js";
import { Badge } from "../components/badge.js";
import { Empty } from "../components/empty.js";
import { OutsideLink } from "../components/outside-link.js";
import { PageSheet } from "../components/page-sheet.js";
import { ScopeChoice } from "../components/scope-choice.js";
import { useDraft } from "../hooks/use-draft.js";
import { useKeys } from "../hooks/use-keys.js";
import { useSeen } from "../hooks/use-seen.js";
import { Choices } from "./choices.js";
import type { DeskPage } from "./load-desk.js";

interface Props {
  page: DeskPage;
  /** While the next page loads, a key must not correct this one a second time. */
  isStale: boolean;
  onCorrect(request: CorrectionRequest): void;
}

/**
 * A page's text beside the topics that it might be filed under. It stays in place from page to page, so that the topic
 * box keeps the focus and what is being typed.
 */
export function Desk({ page: shown, isStale, onCorrect }: Props): VNode {
  const { id, result, opinion, page, address, choices } = shown;
  const isSeen = useSeen(isStale ? undefined : shown);
  const [chosen, choose] = useDraft(shown, choices[0]!);
  useKeys({ s: () => choose(choices[(choices.indexOf(chosen) + 1) % choices.length]!) });

  // The last page may have been read far down.
  const desk = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (desk.current!.getBoundingClientRect().top < 0) scrollTo(0, 0);
  }, [id]);

  return (
    <div ref={desk} class="split desk" aria-busy={!isSeen} data-stale={isStale || undefined}>
      <section class="card stack side" aria-label="Its topic">
        <div class="stack tight">
          <h2 class="eyebrow">
            What is it about? {result.corrected && <Badge code="corrected" />}
            {result.status === "unsure" && <Badge code="unsure" />}
          </h2>
          <a class="entry-title two-lines" href={`/review/${id}`} dir="auto" lang={result.language} aria-live="polite">
            {result.title || result.url || result.id}
          </a>
        </div>
        <ScopeChoice choices={choices} chosen={chosen} onChoose={choose}>
          {choices.length > 1 && <kbd>S</kbd>}
        </ScopeChoice>
        <Choices
          page={shown}
          isLocked={!isSeen}
          onFile={(topics) => onCorrect({ address, topics, scope: chosen.scope })}
        />
      </section>
      {page ? (
        <PageSheet key={id} page={page} result={opinion ?? result} isBrief />
      ) : (
        <Empty icon="web" title="No copy of this page is stored">
          <OutsideLink address={result.url ?? result.id} />
        </Empty>
      )}
    </div>
  );
}
