import { asciiText } from "../../platform.js";
import type { Status } from "../../result.js";
import type { Markup } from "../markup.js";
import { tagId } from "../tags.js";

const INPUT = tagId("input");
const SCRIPT = tagId("script");
const TEXTAREA = tagId("textarea");
const MAX_SEARCHED_BYTES = 64_000;

/** Only what a vendor serves in place of a page: its widgets and sensors stand on ordinary pages too. */
const CHALLENGE =
  /_cf_chl_opt|cf-browser-verification|id="challenge-form"|captcha-delivery\.com|id="px-captcha"|_Incapsula_Resource\?(?:CWUDNSAI|SWUDNSAI|xinfo)|anubis_challenge|sucuri_cloudproxy_js|window\.gokuProps|\/\.well-known\/(?:sgcaptcha|ddos-guard)|distil_r_captcha|\/errors\/validateCaptcha|sec-if-cpt-container|action="https:\/\/consent\./;
const PARKING =
  /sedoparking\.com|parkingcrew\.net|window\.park\s?=|\/parking-lander\/|data-adblockkey=|adsense\/domains\/caf\.js|location\.href="\/lander"|cgi-sys\/(?:defaultwebpage|suspendedpage)\.cgi/;
const CAPTCHA =
  /<(?:div|img|input|iframe)\s[^<>]{0,200}(?:class=["']?(?:g-recaptcha|h-captcha|cf-turnstile|geetest|smart-captcha)|(?:src|name)=["']?[^\s<>]{0,100}captcha)/i;
const TYPED = ["text", "email", "tel"];
/** The names of the captcha's own field and of a search box. */
const NO_QUESTION = /captcha|search|^(?:q|s|query|code|answer)$/i;

/** The status that a bot wall's or a parking service's own code gives away. */
export function vendorStatus(markup: Markup): Status | undefined {
  const source = sourceOf(markup);
  return CHALLENGE.test(source) ? "blocked" : PARKING.test(source) ? "parked" : undefined;
}

export function hasScript(markup: Markup): boolean {
  return hasElement(markup, (id, element) => id === SCRIPT && !markup.attribute(element, "type")?.includes("ld+json"));
}

/** Whether the page has a field for a password or a message, as login and contact pages do. */
export function hasPersonalForm(markup: Markup): boolean {
  const isMessage = (id: number, element: number): boolean =>
    id === TEXTAREA && !markup.attribute(element, "name")?.includes("captcha");
  return hasPasswordField(markup) || hasElement(markup, isMessage);
}

export function hasPasswordField(markup: Markup): boolean {
  return hasElement(markup, (id, element) => id === INPUT && typeOf(markup, element) === "password");
}

/** Whether the page has a captcha and asks for nothing else, so that the captcha guards no form but the page. */
export function hasLoneCaptcha(markup: Markup): boolean {
  if (!CAPTCHA.test(sourceOf(markup)) || hasPersonalForm(markup)) return false;
  return !hasElement(
    markup,
    (id, element) =>
      id === INPUT &&
      TYPED.includes(typeOf(markup, element)) &&
      !NO_QUESTION.test(markup.attribute(element, "name") ?? ""),
  );
}

function typeOf(markup: Markup, element: number): string {
  return markup.attribute(element, "type")?.toLowerCase() ?? "text";
}

function sourceOf({ bytes }: Markup): string {
  return asciiText(bytes, 0, MAX_SEARCHED_BYTES);
}

function hasElement(markup: Markup, matches: (id: number, element: number) => boolean): boolean {
  for (let element = 0; element < markup.elementCount; element++) {
    if (matches(markup.tagId(element), element)) return true;
  }
  return false;
}
