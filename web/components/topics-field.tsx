import type { VNode } from "preact";
import { useSession } from "../app/session.js";
import { useLabels } from "../labels/use-labels.js";
import { Icon } from "./icon.js";
import { TopicName } from "./topic-name.js";
import { TopicPicker } from "./topic-picker.js";

interface Props {
  label: string;
  chosen: readonly string[];
  /** Whether a new choice replaces the last. */
  single?: boolean;
  onChange(chosen: string[]): void;
}

export function TopicsField({ label, chosen, single, onChange }: Props): VNode {
  const { topics } = useSession();
  const labels = useLabels();
  return (
    <div class="stack tight">
      <TopicPicker label={label} onPick={(id) => onChange(single ? [id] : [...new Set([...chosen, id])])} />
      {chosen.length > 0 && (
        <div class="row">
          {chosen.map((id) => (
            <button
              key={id}
              type="button"
              class="chip tinted"
              style={topics.tintOf(id)}
              aria-label={labels.remove(topics.nameOf(id))}
              onClick={() => onChange(chosen.filter((other) => other !== id))}
            >
              <TopicName id={id} />
              <Icon name="close" />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
