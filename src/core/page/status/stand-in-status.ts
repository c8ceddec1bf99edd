import type { Status } from "../../result.js";
import type { Page } from "../page.js";
import type { PageWords } from "../page-words.js";
import { hasLoneCaptcha, hasPersonalForm, vendorStatus } from "./markup-signs.js";
import { STAND_INS } from "./status-phrases.js";
import { weighPhrases } from "./weigh-phrases.js";

/** With this many words of its own, a page is content whatever it says. */
export const PLENTY_OF_WORDS = 320;
/** The score that a page needs grows with its text, from this much for a page with none. */
const LEAST_SCORE = 2;
const WORDS_PER_POINT = 70;
/** A vendor's code is looked for on a page with fewer words than this, or with a phrase that raises doubt. */
const FEW_WORDS = 20;
const SHORT_ANSWER = 80;
const VENDOR_SCORE = 4;
const CAPTCHA_SCORE = 2.5;
/** Asked in addition of a page that has a purpose of its own, or is text without markup. */
const BENEFIT_OF_DOUBT = 2.5;
/** The list of files that a server shows where no site was put. */
const BARE_SERVER = "Index of /";
const BLOCKED = STAND_INS.findIndex(({ status }) => status === "blocked");
const PARKED = STAND_INS.findIndex(({ status }) => status === "parked");
const DOMAIN_TITLE = /^(?:welcome to )?[\w-]{1,63}(?:\.[\w-]{1,63}){0,2}\.[a-z]{2,6}(?: [-|] |!?$)/i;
const CONTENT_TYPE = /^(?:newsarticle|blogposting|techarticle|article|product|recipe|qapage|discussionforumposting)$/;

/** The status of a page that stands in for the one asked for: a wall, a placeholder or an error message. */
export function standInStatus(page: Page, words: PageWords, ownWords: number): Status | undefined {
  if (page.metadata.title === BARE_SERVER) return "parked";
  const { signs, explains, discusses } = weighPhrases(page, words);
  if (isNamedAfterDomain(page)) signs[PARKED]!.addHeadline(1.5);
  if (ownWords < 2 * FEW_WORDS && hasLoneCaptcha(page.markup)) signs[BLOCKED]!.addStatement(CAPTCHA_SCORE);
  const isBare = ownWords < FEW_WORDS && page.links.length < FEW_WORDS;
  if (!isBare && signs.every(({ score }) => score === 0)) return undefined;
  const vendor = vendorStatus(page.markup);
  const scores = STAND_INS.map(({ status }, at) => signs[at]!.score + (status === vendor ? VENDOR_SCORE : 0));
  const best = scores.indexOf(Math.max(...scores));
  let needed = LEAST_SCORE + ownWords / WORDS_PER_POINT;
  if (discusses > 1) needed += discusses;
  // "Why can I not see this site?" explains, and is a wall all the same.
  if (explains && (best !== BLOCKED || discusses > 0 || ownWords > SHORT_ANSWER)) needed += 2 * BENEFIT_OF_DOUBT;
  if (page.metadata.types.some((type) => CONTENT_TYPE.test(type))) needed += BENEFIT_OF_DOUBT;
  // A form holds messages such as "Something went wrong" ready, and may ask for a captcha.
  if (signs[best]!.headline === 0 && (page.markup.elementCount === 0 || hasPersonalForm(page.markup))) {
    needed += BENEFIT_OF_DOUBT;
  }
  return scores[best]! >= needed ? STAND_INS[best]!.status : undefined;
}

/** A parking service knows nothing of a site but its domain. */
function isNamedAfterDomain({ metadata }: Page): boolean {
  return DOMAIN_TITLE.test(metadata.title);
}
