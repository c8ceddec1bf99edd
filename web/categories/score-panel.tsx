import type { VNode } from "preact";
import type { CategorySet, SetReport } from "../api/categories-api.js";
import { Facts } from "../components/facts.js";
import { Meter } from "../components/meter.js";
import { Skeleton } from "../components/skeleton.js";
import { countOf, formatNumber, formatPercent } from "../text/format.js";
import { CategoryChip } from "./category-chip.js";
import { intervalText } from "./score-gauge.js";
import { setLink } from "./set-link.js";

const SHOWN_CONFUSIONS = 15;

export function ScorePanel({ set, report }: { set: CategorySet; report: SetReport | undefined }): VNode {
  if (report?.revision !== set.revision) return <Skeleton label="Training…" />;
  const { score } = report;
  return (
    <div class="split">
      <section class="card stack">
        <h2>How often it is right</h2>
        {score ? (
          <Facts
            facts={{
              Score: formatPercent(score.accuracy),
              "95% interval": intervalText(score),
              Right: `${formatNumber(score.right)} of ${formatNumber(score.total)}`,
            }}
          />
        ) : (
          <p>Not measured yet.</p>
        )}
        <p class="muted">
          About every fourth page that you label is drawn at random. Only those count, each answered by a model that has
          not seen its label. The others are chosen for being hard, so they would mislead.
        </p>
        <p class="muted">The score holds for pages like this set's, without the kind that you skip.</p>
        <div>
          <a class="button" href={setLink(set, "label", { checks: 1 })}>
            {score ? "Narrow the interval" : "Measure it"}
          </a>
        </div>
      </section>
      <Confusions set={set} confusions={report.confusions} />
    </div>
  );
}

function Confusions({ set, confusions }: { set: CategorySet; confusions: SetReport["confusions"] }): VNode {
  const hasLabels = set.categories.some(({ labelled }) => labelled > 0);
  return (
    <section class="card stack">
      <h2>What gets confused</h2>
      <p class="muted">
        {confusions.length > 0
          ? "Labelled pages that the model got wrong without their own label. Label more of a pair, give them keywords that tell them apart, or merge them."
          : hasLabels
            ? "Nothing so far: the model gets each labelled page right without its label."
            : "Label some pages, and the model's mistakes on them show here."}
      </p>
      <ol class="confusions" aria-label="Confusions">
        {confusions.slice(0, SHOWN_CONFUSIONS).map(({ category, answer, pages }) => (
          <li key={`${category} ${answer}`}>
            <span class="row">
              <CategoryChip set={set} id={category} /> <span class="muted fine">taken for</span>{" "}
              <CategoryChip set={set} id={answer} />
            </span>
            <a class="figure" href={setLink(set, "pages", { show: "confused", category, answer })}>
              {countOf(pages, "page")}
            </a>
            <Meter share={pages / confusions[0]!.pages} />
          </li>
        ))}
      </ol>
      {confusions.length > SHOWN_CONFUSIONS && (
        <a href={setLink(set, "pages", { show: "confused" })}>All mistaken pages</a>
      )}
    </section>
  );
}
