import type { VNode } from "preact";
import { useSession } from "../app/session.js";
import { directoryLink } from "../directory/directory-link.js";
import { TopicName } from "./topic-name.js";

/** A topic's name, which leads to its place in the directory if it has one. */
export function TopicLink({ id }: { id: string }): VNode {
  const name = <TopicName id={id} />;
  return useSession().topics.model ? name : <a href={directoryLink({ topic: id })}>{name}</a>;
}
