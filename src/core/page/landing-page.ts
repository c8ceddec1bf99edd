const ORIGIN = String.raw`(?:[a-z]+:\/\/)?[^/?#\s]+`;
const PATH = String.raw`(?:\/[a-z]{2}(?:[-_][a-z]{2})?){0,2}\/?(?:(?:index|default|home)(?:\.\w{3,4}|\/)?)?`;
/** A number in the query names a page, as in `/?p=12`. */
const QUERY = String.raw`(?:\?(?![^#]*=\d+(?:[&#]|$))[^#]*)?`;
const LANDING_PAGE = new RegExp(`^${ORIGIN}${PATH}${QUERY}(?:#|$)`, "i");
const LONGEST = 300;

/** Whether a visit to a site may land here after its redirects, as on `/`, `/en-us/` or `/de/home.html`. */
export function isLandingPage(address: string): boolean {
  return address.length <= LONGEST && LANDING_PAGE.test(address);
}
