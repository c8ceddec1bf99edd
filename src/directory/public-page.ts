import { type RawBuilder, type SqlBool, sql } from "kysely";
import { hasPublicSuffix, isIpHost, parseAddress } from "../core/page/address.js";
import { hasContent, type Result } from "../core/result.js";
import { isPrivateAddress } from "../net/address-guard.js";
import type { PageRow } from "./tables.js";

/** The owner reads everything. Visitors read only the public pages, and sites as judged by those alone. */
export type Audience = "owner" | "visitors";

export const AUDIENCE_TABLES = {
  owner: { pages: "pages", sites: "sites", siteTopics: "site_topics" },
  visitors: { pages: "public_pages", sites: "public_sites", siteTopics: "public_site_topics" },
} as const;

/** The condition that an audience may see the page with some id. */
export function isShown(pageId: RawBuilder<unknown>, audience: Audience): RawBuilder<SqlBool> {
  return audience === "owner" ? sql`true` : sql`exists (select 1 from public_pages where public_pages.id = ${pageId})`;
}

/** Parameters that admit to something or name a person: anywhere in a name, or as a word of it. */
const SECRET_NAME =
  /token|secret|passw|passcode|credential|signature|session|sessid|api_?key|access_?key|e-?mail|(?:^|[\W_])(?:key|auth|authkey|authori[sz]ation|pass|pwd?|pin|otp|jwt|sid|sig|code|hash|h?mac|nonce|ticket|invite|reset)(?:$|[\W_])/i;
/** What nobody could guess: a long run of letters with digits or capitals among them, or a UUID. */
const RANDOM = /(?=[a-z]{0,15}\d)[a-z\d]{16}|[\da-f]{8}(?:-[\da-f]{4}){3}-/i;
const MIXED_CASE = /(?:[a-z]{1,3}[A-Z\d]{1,3}){5}/;
const ADMITTING_STEP =
  /reset|recover|verif|confirm|activat|unsubscribe|invit|magic|token|login|auth\b|share|private|^[sd]$/i;

/** Whether visitors may see a page, unless its site is hidden. `result` is the model's. */
export function isFitToPublish({ is_private }: Pick<PageRow, "is_private">, result: Result): boolean {
  const asked = parseAddress(result.url ?? "")?.url;
  const reached = result.finalUrl === undefined ? asked : parseAddress(result.finalUrl)?.url;
  if (is_private !== 0 || !hasContent(result) || !asked || !reached) return false;
  // A secret in the final address alone is one that the site hands to everyone.
  return isPublicHost(asked.hostname) && isPublicHost(reached.hostname) && !holdsSecret(asked);
}

/** An address as visitors get it, without its fragment. Undefined where it holds a secret. */
export function publicAddress(address: string | undefined): string | undefined {
  const url = parseAddress(address ?? "")?.url;
  return url && !holdsSecret(url) ? address!.split("#", 1)[0] : undefined;
}

/** The link to a page: its address as it was given or, where that had no scheme, as it was fetched. */
export function linkOf({ url, finalUrl }: Pick<Result, "url" | "finalUrl">): string | undefined {
  const given = parseAddress(url ?? "");
  return (given?.bare && publicAddress(finalUrl)) || given?.url.href;
}

/** `.example` stands for public sites in documents, and no network resolves it. */
function isPublicHost(hostname: string): boolean {
  const name = hostname.replace(/^\[|[\].]$/g, "");
  return isIpHost(hostname) ? !isPrivateAddress(name) : hasPublicSuffix(name) || name.endsWith(".example");
}

function holdsSecret({ username, password, pathname, search }: URL): boolean {
  const isRandom = (text: string): boolean => RANDOM.test(text) || MIXED_CASE.test(text);
  const [, ...pathParameters] = pathname.split(";");
  const parameters = [...new URLSearchParams([search.slice(1).replaceAll(";", "&"), ...pathParameters].join("&"))];
  const steps = pathname.split("/");
  const admitting = steps.findIndex((step) => ADMITTING_STEP.test(step));
  return (
    username + password !== "" ||
    (admitting >= 0 && steps.slice(admitting + 1).some(isRandom)) ||
    parameters.some(
      ([name, value]) =>
        SECRET_NAME.test(name.replace(/([a-z])([A-Z])/g, "$1_$2")) ||
        isRandom(`${name} ${value}`) ||
        // An e-mail address, or another address with a query of its own.
        /@|\?.*=/.test(value),
    )
  );
}
