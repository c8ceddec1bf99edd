import { httpFailure } from "../core/result.js";
import { withFields } from "../core/with-fields.js";
import {
  challengeFailure,
  contentTypeOf,
  type FetchFailure,
  fetchFailure,
  isChallenge,
  type ResponseHeaders,
} from "./fetch-outcome.js";
import { forwardingTargets, textLength } from "./forwarding.js";
import { notAPage } from "./page-type.js";
import { isRedirect, type RedirectChain } from "./redirect-chain.js";
import type { Answer, Request } from "./transport.js";

/** Fetches one URL as a page. If that only forwards to others, the one of those with the most text is the page. */
export async function visitPage(
  chain: RedirectChain,
  start: Request,
  previous?: Answer,
): Promise<Answer | FetchFailure> {
  const request = withFields(start, { wantsBody: mayBePage });
  const answer = await chain.follow(request, previous);
  if (!answer.ok) return answer;
  const { finalUrl, httpStatus } = answer;
  const failure = httpFailure(httpStatus);
  if (failure?.status !== "blocked" && isChallenge(answer.headers)) return challengeFailure(answer);
  if (failure) return { ok: false, ...failure, finalUrl, httpStatus };
  if (httpStatus >= 300 && answer.bytes.length === 0) {
    return fetchFailure("bad-redirect", `The server answered with HTTP ${httpStatus} but gave no address.`, answer);
  }
  const refusal = notAPage(answer.contentType, answer.bytes);
  if (refusal) return fetchFailure("not-a-page", refusal, answer);

  const outcomes: (Answer | FetchFailure)[] = [];
  for (const url of forwardingTargets(answer)) {
    outcomes.push(await visitPage(chain, chain.next(request, answer, url), answer));
    if (!chain.hasHopsLeft) break;
  }
  if (outcomes.length <= 1) return outcomes[0] ?? answer;
  const pages = outcomes.filter((outcome) => outcome.ok).map((page) => ({ page, length: textLength(page) }));
  return pages.sort((a, b) => b.length - a.length)[0]?.page ?? outcomes[0]!;
}

function mayBePage(httpStatus: number, headers: ResponseHeaders): boolean {
  return httpStatus < 400 && !isRedirect(httpStatus, headers) && !notAPage(contentTypeOf(headers));
}
