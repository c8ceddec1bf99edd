import { urlKey } from "../core/page/address.js";

/** Parameters that name the visitor or the campaign, and never the page. */
const NOISE =
  /^(?:utm_\w+|[fg]bclid|[dg]clid|msclkid|yclid|mc_[ce]id|_ga|_gl|replytocom|(?:php|j|asp)sess(?:ion)?id\w*|cfid|cftoken|oscsid|zenid)=/i;
/** These also name stories and conference sessions, so the value has to look random. */
const SESSION = /^(?:s|sid|sess(?:ion)?(?:[_-]?id)?)=(?=[^&]*\d)(?=[^&]*[a-z])[a-z\d]{16,}$/i;
const SESSION_IN_PATH = /;(?:jsessionid|phpsessid|sid)=[^/]*|\/\((?:[A-Z]\([\w-]+\))+\)(?=\/)/gi;
const TOKEN = /=(?=.*\d)[\w-]{12,}$/;

/** A token is a session id when this many different paths of a page's own host carry it, and this share of them. */
const LEAST_CARRIERS = 3;
const LEAST_SHARE = 0.8;

/** A link as it is fetched: without credentials, session ids and tracking parameters. */
export function cleanUrl(link: URL): URL {
  const url = new URL(link);
  url.username = "";
  url.password = "";
  url.pathname = url.pathname.replace(SESSION_IN_PATH, "");
  url.search = parametersOf(url)
    .filter((parameter) => !NOISE.test(parameter) && !SESSION.test(parameter))
    .join("&");
  return url;
}

/** One key for the addresses of one page: also whatever the order of the parameters, or with `index.html`. */
export function crawlKey(address: URL, ignored: ReadonlySet<string> = new Set()): string {
  const url = new URL(address);
  url.pathname = url.pathname.replace(/\/index\.html?$/i, "/");
  url.search = parametersOf(url)
    .filter((parameter) => !ignored.has(parameter))
    .sort()
    .join("&");
  return urlKey(url);
}

/** The `name=value` pairs that a site has added to nearly all its links: session ids under names of its own. */
export function sessionParameters(links: readonly URL[], host: string): Set<string> {
  const paths = new Set<string>();
  const carriers = new Map<string, Set<string>>();
  for (const link of links) {
    if (link.host !== host) continue;
    paths.add(link.pathname);
    for (const token of parametersOf(link).filter((parameter) => TOKEN.test(parameter))) {
      carriers.set(token, (carriers.get(token) ?? new Set<string>()).add(link.pathname));
    }
  }
  const least = Math.max(LEAST_CARRIERS, LEAST_SHARE * paths.size);
  return new Set([...carriers].filter(([, carrying]) => carrying.size >= least).map(([token]) => token));
}

/** As written: `URLSearchParams` would encode them anew, which some servers mind. */
export function parametersOf(url: URL): string[] {
  return url.search.slice(1).split("&").filter(Boolean);
}
