import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useSession } from "../app/session.js";
import { Meter } from "../components/meter.js";
import { TopicName } from "../components/topic-name.js";
import { TopicPicker } from "../components/topic-picker.js";
import { useDraft } from "../hooks/use-draft.js";
import { useKeys } from "../hooks/use-keys.js";
import { formatPercent } from "../text/format.js";
import type { DeskPage } from "./load-desk.js";

const DIGIT_KEYS = 9;

interface Props {
  page: DeskPage;
  /** While it is, nothing is filed. */
  isLocked: boolean;
  onFile(topics: string[]): void;
}

/** A digit files the page under one topic. To give it several, tick them and confirm. */
export function Choices({ page, isLocked, onFile }: Props): VNode {
  const { topics } = useSession();
  const [ticked, setTicked] = useDraft<string[]>(page, []);
  const [current, opinion] = [page.result.topics, page.opinion?.topics ?? []];
  const finder = useRef<HTMLInputElement>(null);
  const scores = new Map([...current, ...opinion].map(({ id, score }) => [id, score]));
  const choices = [...scores].slice(0, DIGIT_KEYS);
  const confirmed = ticked.length > 0 ? ticked : current.map(({ id }) => id);

  const tick = (id: string): void => setTicked(ticked.includes(id) ? ticked.filter((o) => o !== id) : [...ticked, id]);
  const confirm = (): unknown => confirmed.length > 0 && file(confirmed);
  const find = (): void => finder.current?.focus();

  function file(ids: string[]): void {
    if (isLocked) return;
    // Else the next key would go to this control instead of the shortcuts.
    finder.current?.blur();
    onFile([...new Set([...ticked, ...ids])]);
  }

  const digits = choices.map(([id], at) => [at + 1, (key: KeyboardEvent) => (key.shiftKey ? tick(id) : file([id]))]);
  useKeys({ ...Object.fromEntries(digits), enter: confirm, y: isLocked ? undefined : confirm, t: find, "/": find });

  return (
    <>
      <ol class="choices" aria-label="Likely topics">
        {choices.map(([id, score], at) => (
          <li key={`${page.id} ${id}`} class="tinted" style={topics.tintOf(id)}>
            <button type="button" aria-disabled={isLocked} onClick={() => file([id])}>
              <kbd>{at + 1}</kbd>
              <span class="grow">
                <TopicName id={id} />
              </span>
              <span class="figure">{formatPercent(score)}</span>
              <Meter share={score} />
            </button>
            <label title={`Tick to give several topics (Shift+${at + 1})`}>
              <input
                type="checkbox"
                aria-label={`Tick ${topics.nameOf(id)}`}
                checked={ticked.includes(id)}
                onChange={() => tick(id)}
              />
            </label>
          </li>
        ))}
      </ol>
      <button
        type="button"
        class="button primary"
        disabled={confirmed.length === 0}
        aria-disabled={isLocked}
        onClick={confirm}
      >
        <span>
          {ticked.length > 0 ? "File under" : current.length > 0 ? "Keep" : "Choose a topic"}{" "}
          {confirmed.map((id) => topics.get(id)?.label ?? id).join(" + ")}
        </span>
        <kbd>Y</kbd>
      </button>
      <TopicPicker
        label={
          <>
            Another topic <kbd>T</kbd>
          </>
        }
        inputRef={finder}
        isLocked={isLocked}
        onPick={(id) => file([id])}
      />
    </>
  );
}
