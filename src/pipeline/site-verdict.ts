import { PORTAL_TOPICS } from "../core/model/portal-judge.js";
import { sharedRisks, strongestRisks } from "../core/model/risks.js";
import type { Result, Topic } from "../core/result.js";

/** The front page speaks for the whole site; an inner page, for a part. */
const FRONT_WEIGHT = 2;
/** A site offers what its front page does, and what this share of its pages do. */
const RISKY_SHARE = 0.5;
/** Runners-up asked of each page, so that a label's mean counts the pages where it came close. */
export const LABELS_PER_PAGE = 10;

/**
 * One result for a site. A label's score is the weighted mean of its scores on the pages that have a topic. A portal's
 * inner pages are its sections, so there only the front page counts.
 */
export function siteVerdict(front: Result, inner: readonly Result[], top = 0): Result {
  const isPortal = front.status === "ok" && PORTAL_TOPICS.includes(front.topics[0]!.id);
  const pages = [front, ...(isPortal ? [] : inner)].filter((page) => page.status === "ok");
  if (pages.length === 0) return front;
  const weightOf = (page: Result): number => (page === front ? FRONT_WEIGHT : 1);
  const totalWeight = pages.reduce((sum, page) => sum + weightOf(page), 0);
  const labels = new Map(pages.flatMap((page) => page.topics.map((topic) => [topic.id, topic] as const)));
  const ranked = Array.from(labels.values(), ({ runnerUp: _, ...topic }): Topic => {
    const sum = pages.reduce((total, page) => total + weightOf(page) * scoreOn(page, topic.id), 0);
    return { ...topic, score: Number((sum / totalWeight).toFixed(3)) };
  }).sort((a, b) => b.score - a.score);

  const wasAccepted = (label: Topic): boolean =>
    pages.some((page) => page.topics.some((topic) => topic.id === label.id && !topic.runnerUp));
  // A label gives way to one under it that holds most of its score.
  const candidates = ranked
    .filter(wasAccepted)
    .filter((label, _, all) => !all.some((other) => isUnder(other.id, label.id) && other.score > label.score / 2));
  const topics: Topic[] = [];
  const isNew = (label: Topic): boolean =>
    topics.every(({ id }) => id !== label.id && !isUnder(id, label.id) && !isUnder(label.id, id));
  for (const label of candidates) if (topics.length === 0 || (label.score >= 0.5 && isNew(label))) topics.push(label);
  for (const label of ranked) if (topics.length < top && isNew(label)) topics.push({ ...label, runnerUp: true });

  const verdict: Result = { ...front, status: "ok", topics };
  delete verdict.siteTopics;
  const risks = sharedRisks(pages, RISKY_SHARE);
  if (risks) verdict.risks = strongestRisks([...(front.risks ?? []), ...risks]);
  if (pages[0]!.scores) {
    const meanOf = (root: string): number =>
      Number((pages.reduce((sum, page) => sum + weightOf(page) * page.scores![root]!, 0) / totalWeight).toFixed(3));
    verdict.scores = Object.fromEntries(Object.keys(pages[0]!.scores).map((root) => [root, meanOf(root)]));
  }
  const language = pages[0]!.language;
  if (language) verdict.language = language;
  const evidence = pages.flatMap((page) => page.evidence ?? []).sort((a, b) => b.weight - a.weight);
  if (pages[0]!.evidence) {
    verdict.evidence = evidence
      .filter((word) => topics.some(({ id }) => id === word.topic))
      .filter((word, at, all) => all.findIndex(({ text, topic }) => text === word.text && topic === word.topic) === at)
      .slice(0, Math.max(...pages.map((page) => page.evidence?.length ?? 0)));
  }
  return verdict;
}

/** A result never lists a label beside its ancestor, so a label and those under it can be summed. */
function scoreOn(page: Result, label: string): number {
  const topics = page.topics.filter(({ id }) => id === label || isUnder(id, label));
  return Math.min(
    1,
    topics.reduce((sum, topic) => sum + topic.score, 0),
  );
}

function isUnder(label: string, ancestor: string): boolean {
  return label.startsWith(`${ancestor}/`);
}
