import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ServerInfo } from "../api/types.js";
import type { Topics } from "./topics.js";

export interface Session {
  server: ServerInfo;
  topics: Topics;
  /** Fetches the topics' counts anew. */
  refreshTopics(): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return useContext(SessionContext)!;
}
