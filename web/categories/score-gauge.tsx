import type { VNode } from "preact";
import type { CategorySet, HeldOutScore, SetReport } from "../api/categories-api.js";
import type { Load } from "../hooks/use-load.js";
import { countOf, formatPercent } from "../text/format.js";
import { setLink } from "./set-link.js";

export function intervalText({ low, high }: HeldOutScore): string {
  return `${formatPercent(low)} to ${formatPercent(high)}`;
}

/** The held-out score on its interval, which is as prominent as the figure. */
export function ScoreGauge({ set, report }: { set: CategorySet; report: Load<SetReport | undefined> }): VNode {
  const score = report.value?.score;
  const at = (share: number): string => `${share * 100}%`;
  return (
    <section class="gauge" aria-label="Held-out score" aria-busy={report.loading}>
      <div class="row">
        <a class="eyebrow" href={setLink(set, "score")}>
          Held-out score
        </a>
        {report.loading && <span class="muted fine push">Training…</span>}
      </div>
      <p>
        <strong>{score ? formatPercent(score.accuracy) : "–"}</strong>{" "}
        <span class="muted fine">
          {score
            ? `${intervalText(score)}, on ${countOf(score.total, "page")}`
            : report.value && "Label some pages to measure it"}
        </span>
      </p>
      <span class="interval" aria-hidden="true">
        {score && <span style={{ insetInlineStart: at(score.low), inlineSize: at(score.high - score.low) }} />}
        {score && <b style={{ insetInlineStart: at(score.accuracy) }} />}
      </span>
    </section>
  );
}
