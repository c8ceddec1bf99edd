import type { VNode } from "preact";
import type { Adaptation } from "../api/types.js";
import { Meter } from "../components/meter.js";
import { Notice } from "../components/notice.js";
import { countOf, formatPercent } from "../text/format.js";

export function isWorse(adaptation: Adaptation | undefined): boolean {
  return (adaptation?.after ?? 0) < (adaptation?.before ?? 0);
}

export function AdaptationScores({ adaptation }: { adaptation: Adaptation }): VNode {
  const { corrections, heldOut, before, after } = adaptation;
  if (before === undefined || after === undefined) {
    return (
      <Notice tone="warning">
        The model learned from {countOf(corrections, "corrected page")}, on too few sites to hold any out for a score.
        Correct pages of more sites, then adapt again.
      </Notice>
    );
  }
  const gained = Math.round((after - before) * heldOut);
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
        The share of {countOf(heldOut, "corrected page")} that got your topic: without any corrections, and with those
        of other sites only.
      </p>
      {gained > 0 && <Notice tone="good">Better: {countOf(gained, "more page")} right.</Notice>}
      {gained === 0 && <Notice>No better and no worse. More corrections may help.</Notice>}
      {gained < 0 && <Notice tone="warning">Worse by {countOf(-gained, "page")}. Consider rolling back.</Notice>}
    </>
  );
}
