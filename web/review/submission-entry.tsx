import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/api.js";
import type { Correction, Submission } from "../api/types.js";
import { useSession } from "../app/session.js";
import { ErrorNotice } from "../components/error-notice.js";
import { Notice } from "../components/notice.js";
import { OutsideLink } from "../components/outside-link.js";
import { TopicsField } from "../components/topics-field.js";
import { useAction } from "../hooks/use-action.js";
import { shortAddress } from "../text/addresses.js";
import { formatMoment } from "../text/format.js";
import { adviceFor } from "../text/statuses.js";

interface Props {
  submission: Submission;
  /** Gets a sentence that says what became of it, and any correction that it made. */
  onSettled(outcome: string, correction?: Correction): void;
}

export function SubmissionEntry({
  submission: { id, url, topic, note, createdAt, scope, listed },
  onSettled,
}: Props): VNode {
  const { topics } = useSession();
  const [chosen, setChosen] = useState(listed?.topics ?? (topic ? [topic] : []));
  const { run, busy, error } = useAction();
  const namesOf = (ids: string[]): string => ids.map((id) => topics.nameOf(id)).join(", ");
  const isAsListed = chosen.toSorted().join() === listed?.topics.toSorted().join();
  const moves = listed !== undefined && chosen.length > 0 && !isAsListed;

  async function accept(): Promise<void> {
    const { accepted, result, correction } = await api.accept(
      id,
      chosen.length > 0 && !isAsListed ? chosen : undefined,
      moves,
    );
    if (!accepted) throw new Error(`Not added. ${result.error?.message ?? adviceFor(result)}`);
    onSettled(`Added ${shortAddress(url)} under ${namesOf(result.topics.map(({ id }) => id))}.`, correction);
  }

  async function reject(): Promise<void> {
    await api.reject(id);
    onSettled(`Rejected ${shortAddress(url)}.`);
  }

  return (
    <li class="submission">
      <div class="stack tight">
        <p class="entry-title">
          <OutsideLink address={url} />
        </p>
        <p class="muted fine">{formatMoment(createdAt)}</p>
        {note && <blockquote dir="auto">{note}</blockquote>}
      </div>
      <div class="stack tight">
        {listed && (
          <Notice tone="warning">
            {listed.corrected ? "You have already filed this under" : "This is already listed under"}{" "}
            {namesOf(listed.topics)}.
            {topic && !listed.topics.includes(topic) && ` The visitor proposes ${topics.nameOf(topic)}.`}
          </Notice>
        )}
        <TopicsField label="File under (with none, the model decides)" chosen={chosen} onChange={setChosen} />
        {chosen.length > 0 && !isAsListed && (
          <p class="muted fine">
            {scope === "page"
              ? "Your choice covers only this page."
              : "Your choice covers all pages of this site, without subdomains."}
          </p>
        )}
        <ErrorNotice error={error} />
        <div class="row">
          <button type="button" class="button primary" aria-busy={busy} onClick={() => run(accept)}>
            {moves ? "Accept and move" : "Accept"}
          </button>
          <button type="button" class="button" onClick={() => run(reject)}>
            Reject
          </button>
        </div>
      </div>
    </li>
  );
}
