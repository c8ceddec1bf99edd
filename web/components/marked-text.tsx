import type { VNode } from "preact";
import type { PageText } from "../api/types.js";
import { useSession } from "../app/session.js";

/** Text with each deciding word in its topic's colour. */
export function MarkedText({ text, marks }: PageText["title"]): VNode {
  const { topics } = useSession();
  return (
    <>
      {marks.flatMap(({ start, end, topic }, at) => [
        text.slice(marks[at - 1]?.end ?? 0, start),
        <mark key={start} class="tinted" style={topics.tintOf(topic)} title={topics.nameOf(topic)}>
          {text.slice(start, end)}
        </mark>,
      ])}
      {text.slice(marks.at(-1)?.end ?? 0)}
    </>
  );
}
