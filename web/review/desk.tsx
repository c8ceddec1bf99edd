import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { CorrectionRequest, PageDetail } from "../api/types.js";
import { Badge } from "../components/badge.js";
import { Checkbox } from "../components/checkbox.js";
import { Empty } from "../components/empty.js";
import { OutsideLink } from "../components/outside-link.js";
import { PageSheet } from "../components/page-sheet.js";
import { useKeys } from "../hooks/use-keys.js";
import { webUrl } from "../text/addresses.js";
import { Choices } from "./choices.js";

interface Props {
  page: PageDetail;
  /** While the next page loads, a key must not correct this one a second time. */
  isStale: boolean;
  onCorrect(request: CorrectionRequest): void;
}

/** A page's text beside the topics that it might be filed under. */
export function Desk({ page: { id, result, storedAs, opinion, page }, isStale, onCorrect }: Props): VNode {
  const host = webUrl(result.url)?.hostname;
  const [isWholeSite, setWholeSite] = useState(false);
  useKeys({ s: host ? () => setWholeSite(!isWholeSite) : undefined });

  // The last page may have been read far down.
  const desk = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (desk.current!.getBoundingClientRect().top < 0) scrollTo(0, 0);
  }, []);

  function file(topics: string[]): void {
    if (!isStale) onCorrect({ address: storedAs ?? result.url ?? "", topics, scope: isWholeSite ? "site" : "page" });
  }

  return (
    <div ref={desk} class="split desk" aria-busy={isStale}>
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
        <Choices current={result.topics} opinion={opinion?.topics ?? []} onFile={file} />
        {host && (
          <Checkbox checked={isWholeSite} onChange={setWholeSite}>
            Apply to all of {host} <kbd>S</kbd>
          </Checkbox>
        )}
      </section>
      {page ? (
        <PageSheet page={page} result={opinion ?? result} isBrief />
      ) : (
        <Empty icon="web" title="No copy of this page is stored">
          <OutsideLink address={result.url ?? result.id} />
        </Empty>
      )}
    </div>
  );
}
