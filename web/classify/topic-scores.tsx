import type { VNode } from "preact";
import type { Topic } from "../api/types.js";
import { useSession } from "../app/session.js";
import { Meter } from "../components/meter.js";
import { TopicLink } from "../components/topic-link.js";
import { formatPercent } from "../text/format.js";

/** Less would be written as 0%. */
const LEAST_SHOWN = 0.005;

export function TopicScores({ scores }: { scores: readonly Topic[] }): VNode {
  const accepted = scores.filter(({ runnerUp }) => !runnerUp);
  const others = scores.filter(({ runnerUp, score }) => runnerUp && score >= LEAST_SHOWN);
  return (
    <>
      {accepted.length > 0 && (
        <ScoreList title={accepted.length > 1 ? "Topics" : "Topic"} scores={accepted} isAccepted />
      )}
      {others.length > 0 && <ScoreList title={accepted.length > 0 ? "Runners-up" : "Closest topics"} scores={others} />}
    </>
  );
}

/** For a page that gave no topic. */
export function SiteScores({ scores }: { scores: Topic[] }): VNode {
  return (
    <div class="stack tight">
      <ScoreList title="The site" scores={scores} />
      <p class="muted">Known from the address alone, not from this page.</p>
    </div>
  );
}

function ScoreList({ title, scores, isAccepted }: { title: string; scores: Topic[]; isAccepted?: boolean }): VNode {
  const { topics } = useSession();
  return (
    <div class="stack tight">
      <h2 class="eyebrow">{title}</h2>
      <ol class={isAccepted ? "scores accepted" : "scores"} aria-label={title}>
        {scores.map(({ id, score }) => (
          <li key={id} class="tinted" style={topics.tintOf(id)}>
            <TopicLink id={id} />
            <span class="figure">{formatPercent(score)}</span>
            <Meter share={score} />
          </li>
        ))}
      </ol>
    </div>
  );
}
