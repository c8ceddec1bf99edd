import { api } from "../api/api.js";
import type { TaxonomyTopic } from "../api/types.js";
import { useSession } from "../app/session.js";
import { isNamedBy, matchTopics } from "../text/match-topics.js";
import { useLoad } from "./use-load.js";

/** The server is asked when the typing pauses, not at every letter. */
const PAUSE_MS = 120;

/** The topics that a text names or means. Until `isSettled`, the first of them may still change. */
export function useTopicMatches(typed: string | undefined): { matches: TaxonomyTopic[]; isSettled: boolean } {
  const { topics } = useSession();
  const words = typed?.trim() ?? "";
  const suggestions = useLoad(async (signal) => {
    // The server suggests only the directory's topics.
    if (!words || topics.model) return [];
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    // Without suggestions, names still find topics.
    return api.suggestTopics(words, signal).then(
      (answer) => answer.topics,
      () => [],
    );
  }, words);
  if (typed === undefined) return { matches: [], isSettled: true };
  const matches = matchTopics(topics.all, typed, suggestions.loading ? [] : suggestions.value);
  return { matches, isSettled: !words || !suggestions.loading || (!!matches[0] && isNamedBy(matches[0], typed)) };
}
