import type { ComponentChildren, Ref, VNode } from "preact";
import { useEffect, useId, useLayoutEffect, useState } from "preact/hooks";
import { useSession } from "../app/session.js";
import { useTopicMatches } from "../hooks/use-topic-matches.js";
import { useLabels } from "../labels/use-labels.js";
import { TopicName } from "./topic-name.js";

interface Props {
  label: ComponentChildren;
  inputRef?: Ref<HTMLInputElement>;
  /** While it is, a pick is refused and the text stays. */
  isLocked?: boolean;
  /** While it is, Enter is kept for later. */
  isWaiting?: boolean;
  onPick(id: string): void;
}

/** Finds a topic by typing. It follows the ARIA combobox pattern: the focus stays in the input. */
export function TopicPicker({ label, inputRef, isLocked, isWaiting, onPick }: Props): VNode {
  const { topics } = useSession();
  const labels = useLabels();
  const id = useId();
  /** Undefined while the list is closed. */
  const [typed, setTyped] = useState<string>();
  const [active, setActive] = useState(0);
  const { matches: options, isSettled } = useTopicMatches(typed);

  // A fast typist's Enter comes before the suggestions do.
  const [isEntered, setEntered] = useState(false);
  useLayoutEffect(() => {
    if (!isEntered || !isSettled || isWaiting) return;
    setEntered(false);
    if (options[active]) pick(options[active].id);
  });

  const isOpen = options.length > 0;
  useEffect(() => {
    if (isOpen) document.getElementById(id)?.scrollIntoView({ block: "nearest" });
  }, [isOpen, id]);

  function open(text: string): void {
    setTyped(text);
    setActive(0);
    setEntered(false);
  }

  function pick(topic: string): void {
    if (isLocked || isWaiting) return;
    setTyped(undefined);
    onPick(topic);
  }

  function move(step: number): void {
    const next = (active + step + options.length) % options.length || 0;
    setActive(next);
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: "nearest" });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (event.isComposing) return;
    if (key === "Escape") (event.target as HTMLElement).blur();
    else if (key === "ArrowDown" && typed === undefined) open("");
    else if (key === "ArrowDown" || key === "ArrowUp") move(key === "ArrowDown" ? 1 : -1);
    else if (key !== "Enter" || typed === undefined) return;
    else setEntered(!isLocked);
    event.preventDefault();
  }

  return (
    <div class="picker">
      <label class="field">
        <span>{label}</span>
        <input
          ref={inputRef}
          type="text"
          role="combobox"
          dir="auto"
          autocomplete="off"
          placeholder={labels.findTopic}
          aria-autocomplete="list"
          aria-expanded={isOpen}
          aria-controls={id}
          aria-activedescendant={options[active] && `${id}-${active}`}
          value={typed ?? ""}
          onInput={(event) => open(event.currentTarget.value)}
          onClick={() => open(typed ?? "")}
          onBlur={() => setTyped(undefined)}
          onKeyDown={onKeyDown}
        />
      </label>
      <div id={id} class="options" role="listbox" aria-label={labels.topics} hidden={!isOpen}>
        {options.map((topic, at) => (
          <div
            key={topic.id}
            id={`${id}-${at}`}
            class="dotted tinted"
            style={topics.tintOf(topic.id)}
            role="option"
            tabIndex={-1}
            aria-selected={at === active}
            onMouseDown={(event) => {
              event.preventDefault();
              if (event.button === 0) pick(topic.id);
            }}
          >
            <TopicName id={topic.id} />
          </div>
        ))}
      </div>
      {typed && !isOpen && isSettled && (
        <p class="options muted" role="status">
          {labels.noSuchTopic}
        </p>
      )}
    </div>
  );
}
