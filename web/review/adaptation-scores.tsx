import type { VNode } from "preact";
import type { Adaptation } from "../api/types.js";
import { Meter } from "../components/meter.js";
import { Notice } from "../components/notice.js";
import { countOf, formatNumber, formatPercent } from "../text/format.js";

export function AdaptationScores({ adaptation }: { adaptation: Adaptation }): VNode {
  const { corrections, heldOut, before, after, gained, lost, verdict } = adaptation;
  if (corrections === 0) return <Notice tone="good">The corrections that you undid are unlearned.</Notice>;
  if (verdict === "unchanged")
    return <Notice>The model had already learned these corrections, and stays as it was.</Notice>;
  if (before === undefined || after === undefined) {
    return (
      <Notice>
        The model now holds {countOf(corrections, "corrected page")}, and none that you undid. A score needs new
        corrections on five sites or more, so there is none this time.
      </Notice>
    );
  }
  return (
    <>
      <ul class="scores accepted" aria-label="Right on held-out corrections">
        {Object.entries({ Before: before, After: after }).map(([label, share]) => (
          <li key={label} data-stage={label}>
            <span>{label}</span>
            <span class="figure">{formatPercent(share)}</span>
            <Meter share={share} />
          </li>
        ))}
      </ul>
      <p class="muted fine">
        The share of {countOf(heldOut, "newly corrected page")} that got your topic: from the model that was in use, and
        after adapting without the new corrections of the page's own site.
      </p>
      {gained !== undefined && lost !== undefined && (
        <Notice tone={verdict === "better" ? "good" : verdict === "worse" ? "warning" : undefined}>
          {countOf(gained, "page")} became right and {formatNumber(lost)} wrong.{" "}
          {verdict === "better" && "The model is better."}
          {verdict === "worse" && "The model is worse: consider rolling back."}
          {verdict === "unclear" && "That is too small a difference to call it better or worse."}
        </Notice>
      )}
    </>
  );
}
