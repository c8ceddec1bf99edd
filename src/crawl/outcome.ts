import type { Result } from "../core/result.js";
import { problemOf } from "../pipeline/result-reason.js";

/** What became of an address that a crawl tried. `unrecorded` is all that release 0.2 kept of an irrelevant page. */
export const OUTCOMES = [
  "on-topic",
  "off-topic",
  "unsure",
  "other-language",
  "duplicate",
  "not-kept",
  "no-content",
  "refused",
  "failed",
  "unrecorded",
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type Skipped = "duplicate" | "language" | "scope" | "noindex";

/** No request was made for these, so they do not count as pages. */
const NOT_REQUESTED = ["robots-disallowed", "private-address"];

const SKIPPED: Record<Skipped, { outcome: Outcome; reason: string }> = {
  duplicate: { outcome: "duplicate", reason: "It has the title and text of an earlier page." },
  language: { outcome: "other-language", reason: "It is in none of the crawl's languages." },
  scope: { outcome: "not-kept", reason: "It redirects to where this crawl may not go." },
  noindex: { outcome: "not-kept", reason: "It asks not to be indexed." },
};

interface Verdict {
  result: Pick<Result, "status" | "error" | "httpStatus" | "language">;
  skipped?: Skipped;
}

export function wasCounted({ result }: Verdict): boolean {
  return !NOT_REQUESTED.includes(result.error?.code ?? "");
}

/** What is wrong with a page comes first: a site's error pages are all alike, and none is a duplicate. */
export function outcomeOf(page: Verdict & { relevant: boolean }): Outcome {
  const { status, httpStatus } = page.result;
  // "Too many requests" passes, so it is worth a retry.
  if (!wasCounted(page) || (status === "blocked" && httpStatus !== 429)) return "refused";
  if (status === "failed" || status === "error-page" || status === "blocked") return "failed";
  if (status !== "ok" && status !== "unsure") return "no-content";
  if (page.skipped) return SKIPPED[page.skipped].outcome;
  if (page.relevant) return "on-topic";
  return status === "ok" ? "off-topic" : "unsure";
}

export function isUnread(outcome: Outcome): boolean {
  return outcome === "no-content" || outcome === "refused" || outcome === "failed";
}

/** Why a page has its outcome, as a sentence. Undefined where its topic is all there is to say. */
export function outcomeReason(outcome: Outcome, { result, skipped }: Verdict): string | undefined {
  if (!skipped || isUnread(outcome)) return problemOf(result);
  if (skipped !== "language" || !result.language) return SKIPPED[skipped].reason;
  return `It is in ${new Intl.DisplayNames("en", { type: "language" }).of(result.language)}.`;
}
