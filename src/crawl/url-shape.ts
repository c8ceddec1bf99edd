import { hostKey } from "../core/page/address.js";
import { parametersOf } from "./clean-url.js";
import { CRAWL_LIMITS } from "./limits.js";

const FILE_TYPES =
  /\.(?:jpe?g|png|gif|webp|avif|svg|ico|bmp|tiff?|mp[34]|m4[av]|avi|mov|mkv|webm|wm[av]|og[gv]|wav|flac|pdf|ps|epub|docx?|xlsx?|pptx?|od[pst]|rtf|csv|zip|t?gz|bz2|xz|7z|rar|tar|exe|msi|dmg|apk|deb|rpm|iso|jar|css|json|xml|rss|atom|ics|woff2?|ttf)$/i;
const MONTH = "(?:0?[1-9]|1[0-2])";
const DATE_ENDS_PATH = new RegExp(`[/_-]([12]\\d{3})[/_-]${MONTH}(?:[/_-][0-3]?\\d)?(?:\\.[a-z]+|/)?$`);
const DATE_IN_QUERY = new RegExp(`=([12]\\d{3})(?:-|/|%2F)${MONTH}(?!\\d)`, "i");
const DATE_PARAMETER = /[?&](?:y|yr|[\w-]{0,20}(?:year|date|month))=([12]\d{3})(?:\d\d){0,2}(?:&|$)/i;

/** What the addresses made by one template share: `example.com/day/#?view` for `example.com/day/17?view=list`. */
export function urlShape(url: URL): string {
  const path = url.pathname.replace(/%[\da-f]{2}|[a-z\d]+/gi, (part) => (/^(?!%).*\d/.test(part) ? "#" : part));
  const names = new Set(parametersOf(url).map((parameter) => parameter.split("=", 1)[0]!.replace(/\d+/g, "#")));
  return `${hostKey(url)}:${url.port}${path}?${[...names].sort().join("&")}`;
}

/** The year of an address that is only a date, as a calendar's are. An article's goes on with its name. */
export function calendarYear(url: URL): number | undefined {
  const date = DATE_ENDS_PATH.exec(url.pathname) ?? DATE_IN_QUERY.exec(url.search) ?? DATE_PARAMETER.exec(url.search);
  return date ? Number(date[1]) : undefined;
}

/** False for pictures and downloads, for a calendar's far future, and for addresses that grow with every step. */
export function isWorthFetching(url: URL): boolean {
  if (url.href.length > CRAWL_LIMITS.urlLength || FILE_TYPES.test(url.pathname)) return false;
  const steps = url.pathname.split("/").filter(Boolean);
  if (steps.length > CRAWL_LIMITS.pathSteps || parametersOf(url).length > CRAWL_LIMITS.parameters) return false;
  const isRepeated = (step: string): boolean =>
    /\D/.test(step) && steps.filter((other) => other === step).length > CRAWL_LIMITS.stepRepeats;
  return !steps.some(isRepeated) && (calendarYear(url) ?? 0) <= new Date().getFullYear() + CRAWL_LIMITS.yearsAhead;
}
