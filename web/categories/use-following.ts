import { useEffect, useState } from "preact/hooks";
import { type Load, useLoad } from "../hooks/use-load.js";

/** Loads anew for each revision, but lets a load finish first: else one who labels quickly would never get an answer. */
export function useFollowing<Value>(load: () => Promise<Value>, revision: number): Load<Value> {
  const [asked, setAsked] = useState(revision);
  const answer = useLoad(load, asked);
  useEffect(() => {
    if (!answer.loading) setAsked(revision);
  }, [answer.loading, revision]);
  return { ...answer, loading: answer.loading || asked !== revision };
}
