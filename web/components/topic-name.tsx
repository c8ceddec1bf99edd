import type { VNode } from "preact";
import { useSession } from "../app/session.js";

/** A topic's name in the reader's language: with its ancestors', or `alone`. */
export function TopicName({ id, alone }: { id: string; alone?: boolean }): VNode {
  const { topics } = useSession();
  return <bdi lang={topics.language}>{alone ? (topics.get(id)?.label ?? id) : topics.nameOf(id)}</bdi>;
}
