import type { VNode } from "preact";
import type { Result } from "../api/types.js";
import { useSession } from "../app/session.js";

const SHOWN_WORDS = 12;

export function DecidingWords({ evidence }: { evidence: NonNullable<Result["evidence"]> }): VNode {
  const { topics } = useSession();
  const words = evidence
    .toSorted((a, b) => b.weight - a.weight)
    .filter((word, at, all) => all.findIndex(({ text }) => text.toLowerCase() === word.text.toLowerCase()) === at)
    .slice(0, SHOWN_WORDS);
  return (
    <div class="stack tight">
      <h2 class="eyebrow">Deciding words</h2>
      <ul class="row words" dir="auto">
        {words.map(({ text, topic, section }) => (
          <li key={text}>
            <mark class="tinted" style={topics.tintOf(topic)} title={`${topics.nameOf(topic)}, from the ${section}`}>
              {text}
            </mark>
          </li>
        ))}
      </ul>
    </div>
  );
}
