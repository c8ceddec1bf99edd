import type { VNode } from "preact";
import { useSession } from "../app/session.js";
import { directoryLink } from "../directory/directory-link.js";
import { TopicName } from "./topic-name.js";

/** A topic, leading to its place in the directory if it has one. */
export function TopicChip({ id }: { id: string }): VNode {
  const { topics } = useSession();
  return (
    <a class="chip tinted" style={topics.tintOf(id)} href={topics.model ? undefined : directoryLink({ topic: id })}>
      <TopicName id={id} />
    </a>
  );
}
