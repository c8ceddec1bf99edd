import { RISK_IDS, type RiskId, type TopicId } from "../ids.js";
import type { Result, Risk, Topic } from "../result.js";
import { lineageOf } from "./label-tree.js";

/** The topics of the sites that offer each risk. */
const TOPICS_OF_RISKS: Record<RiskId, readonly TopicId[]> = {
  adult: ["adult"],
  gambling: ["gambling"],
  drugs: ["health/recreational-drugs", "health/tobacco"],
  weapons: ["hobbies/firearms", "hobbies/fishing-hunting"],
  piracy: ["entertainment", "books", "games", "sports", "technology", "reference/directories-search"],
  proxy: ["technology", "games"],
};

/** Topics that are risks too. To give a page one does it harm, so a page that only helps or reports gets another. */
export const HARMFUL_TOPICS: readonly string[] = ["adult", "gambling"];

/** Each risk once, with its highest score, the likeliest first. */
export function strongestRisks<Found extends Risk>(risks: readonly Found[]): Found[] {
  const sorted = risks.toSorted((a, b) => b.score - a.score);
  return sorted.filter(({ id }, at) => sorted.findIndex((other) => other.id === id) === at);
}

/** Those that at least this share of a site's pages have, with their mean scores there. Undefined if none was judged. */
export function sharedRisks(pages: readonly Pick<Result, "risks">[], leastShare: number): Risk[] | undefined {
  const judged = pages.flatMap(({ risks }) => (risks ? [risks] : []));
  if (judged.length === 0) return undefined;
  const all = judged.flat();
  if (all.length === 0) return [];
  const shared = RISK_IDS.flatMap((id) => {
    const found = all.filter((risk) => risk.id === id);
    const mean = found.reduce((sum, { score }) => sum + score, 0) / found.length;
    return found.length >= leastShare * judged.length ? { id, score: Number(mean.toFixed(3)) } : [];
  });
  return strongestRisks(shared);
}

/** Whether a page on these topics may offer a risk. A helpline under `health/mental-health` offers no gambling. */
export function fitsTopics({ id }: Pick<Risk, "id">, topics: readonly Pick<Topic, "id">[]): boolean {
  const fitting: readonly string[] = TOPICS_OF_RISKS[id];
  return topics.some((topic) => lineageOf(topic.id).some((above) => fitting.includes(above)));
}

/** What topics alone say of risks, where nobody has looked for those. */
export function risksOfTopics(topics: readonly Pick<Topic, "id" | "score">[]): Risk[] {
  return strongestRisks(
    RISK_IDS.filter((id) => HARMFUL_TOPICS.includes(id)).flatMap((id) =>
      topics.filter((one) => fitsTopics({ id }, [one])).map(({ score }) => ({ id, score })),
    ),
  );
}

/** A person names topics, not risks. The risks that do not fit those topics go, and those that they imply come. */
export function correctedRisks<Found extends Risk>(
  risks: readonly Found[],
  topics: readonly Pick<Topic, "id" | "score">[],
): (Found | Risk)[] {
  return strongestRisks([...risksOfTopics(topics), ...risks.filter((risk) => fitsTopics(risk, topics))]);
}
