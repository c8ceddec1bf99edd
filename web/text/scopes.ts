import type { Correction, Coverage } from "../api/types.js";
import { countOf } from "./format.js";

/** What a correction covers, to follow a colon or to stand alone. */
export function reachOf({ scope, target }: Pick<Correction, "scope" | "target">): string {
  if (scope === "host") return `all of ${target}, without subdomains`;
  if (scope === "site") return `all of ${target} and its subdomains`;
  return `only the page ${nameOfTarget(target)}`;
}

/** Without the marks that keep a pasted page apart from addresses and from other pastes. */
export function nameOfTarget(target: string): string {
  return target.replace(/^id | in upload \S+$/g, "");
}

export function labelOf({ scope, target }: Coverage): string {
  if (scope === "page") return "Only this page";
  return `All of ${target}${scope === "site" ? " and its subdomains" : ""}`;
}

/** The same in figures. */
export function extentOf({ scope, target, pages, subdomains, exceptions }: Coverage): string {
  if (scope === "page") {
    const isFront = !/[/? ]/.test(target);
    return isFront
      ? "The site is listed by this page, but its other pages keep their topics."
      : "No other page changes.";
  }
  const below = scope === "host" ? "No subdomain changes." : `${countOf(subdomains, "subdomain")} so far.`;
  const kept = exceptions > 0 ? ` ${countOf(exceptions, "narrower correction")} will stay.` : "";
  return `${countOf(pages, "stored page")}, and any added later. ${below}${kept}`;
}
