import type { Correction, Coverage } from "../api/types.js";
import { countOf, formatNumber } from "./format.js";

/** What a correction covers, to follow a colon or to stand alone. */
export function reachOf({ scope, target }: Pick<Correction, "scope" | "target">): string {
  if (scope === "host") return `all of ${target}, without subdomains`;
  if (scope === "site") return `all of ${target} and its subdomains`;
  return `only “${nameOfTarget(target)}”`;
}

/** Without the marks that keep a pasted page apart from addresses and from other pastes. */
export function nameOfTarget(target: string): string {
  return target.replace(/^id | in upload \S+$/g, "");
}

/** What a correction would cover, in figures. */
export function extentOf({ scope, target, pages, subdomains, exceptions }: Coverage): string {
  if (scope === "page") {
    const isFront = !/[/? ]/.test(target);
    return isFront
      ? "Only the front page. The site's other pages keep their topics."
      : "Only this page. No other changes.";
  }
  const below = scope === "host" ? "no subdomain" : `every subdomain (${formatNumber(subdomains)} known)`;
  const kept = exceptions > 0 ? ` ${countOf(exceptions, "narrower correction")} will stay.` : "";
  return `All of ${target} and ${below}: ${countOf(pages, "stored page")}, and any added later.${kept}`;
}
