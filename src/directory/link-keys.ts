import { normaliseEscapes, urlKey, withoutWww } from "../core/page/address.js";
import { hrefOf, type Link, linkResolver, type Page } from "../core/page/page.js";

/** An address from a host or from the root, all of whose characters the URL standard leaves as they are. */
const PLAIN_ADDRESS =
  /^(?:https?:\/\/((?:[a-z\d-]+\.)+[a-z]+)|(?=\/(?!\/)))((?:\/[\w~!$&()*+,;=:@.%-]*)*)(\?[\w~!$&()*+,;=:@./?%-]+)?(?:#|$)/;
/** What it does not leave: steps such as `..`, and a name in Punycode, which it may refuse. */
const NOT_PLAIN = /\/\.|\/%2[eE]|xn--/;
const LONGEST_PLAIN_ADDRESS = 2_000;

/** Gives the `urlKey` of where a page's link leads. Parsing is most of a link's cost, and nine in ten need none. */
export function linkKeys(page: Page): (link: Link) => string | undefined {
  const urlOf = linkResolver(page);
  /** The key of the host that the page's addresses start from, once one has shown it. */
  let root: string | undefined;
  /** The key of the links that hold only a fragment. */
  let here: string | undefined;
  return (link) => {
    const href = hrefOf(page, link);
    if (here !== undefined && href.startsWith("#")) return here;
    const plain = href.length > LONGEST_PLAIN_ADDRESS || NOT_PLAIN.test(href) ? null : PLAIN_ADDRESS.exec(href);
    const host = plain && (plain[1] === undefined ? root : withoutWww(plain[1]));
    if (plain && host) {
      const rest = withoutFinalSlashes(plain[2]!) + (plain[3] ?? "");
      return host + (href.includes("%") ? normaliseEscapes(rest) : rest);
    }
    const url = urlOf(link);
    if (!url) return undefined;
    const key = urlKey(url);
    if (plain) root = urlKey(new URL(url.origin));
    else if (href.startsWith("#")) here = key;
    return key;
  };
}

function withoutFinalSlashes(path: string): string {
  let end = path.length;
  while (end > 0 && path[end - 1] === "/") end--;
  return path.slice(0, end);
}
