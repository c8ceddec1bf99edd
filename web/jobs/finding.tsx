import type { ComponentChildren, VNode } from "preact";
import type { Result } from "../api/types.js";
import { CorrectButton } from "../components/correct-button.js";
import { OutsideLink } from "../components/outside-link.js";
import { RiskBadges } from "../components/risks.js";
import { TopicChip } from "../components/topic-chip.js";
import { shortAddress } from "../text/addresses.js";
import { formatPercent } from "../text/format.js";
import { serverAdviceFor } from "../text/statuses.js";

interface Props {
  result: Result;
  /** Stands before the address, such as the number of the row. */
  note: string;
  badge: ComponentChildren;
  reason: string | undefined;
  /** Names a row that has no title and no address. */
  text?: string;
  /** Without it, the topic cannot be changed here. */
  onCorrected?(): void;
}

/** A row of a batch or a page of a crawl, in a list of class `findings`. */
export function Finding({ result, note, badge, reason, text, onCorrected }: Props): VNode {
  const { url, id, title, topics, corrected } = result;
  const name = title || (url ? undefined : [id, text].filter(Boolean).join(" · "));
  const isRead = result.status === "ok" || result.status === "unsure";
  return (
    <li>
      <div>
        <div class="one-line" dir="auto">
          {url || name ? <OutsideLink address={url}>{name}</OutsideLink> : note}
        </div>
        {(url || name) && (
          <div class="one-line muted fine">
            {note}
            {url && name && <bdi dir="ltr"> · {shortAddress(url)}</bdi>}
          </div>
        )}
      </div>
      <div class="stack tight">
        <div class="row">
          {badge}
          {topics
            .filter(({ runnerUp }) => !runnerUp)
            .map((topic) => (
              <span key={topic.id}>
                <TopicChip id={topic.id} /> {!corrected && <span class="muted fine">{formatPercent(topic.score)}</span>}
              </span>
            ))}
          <RiskBadges risks={result.risks} />
          {onCorrected && url && isRead && <CorrectButton address={url} onCorrected={onCorrected} />}
        </div>
        {reason && (
          <p class="muted fine">
            {reason} {serverAdviceFor(result.error?.code)}
          </p>
        )}
      </div>
    </li>
  );
}
