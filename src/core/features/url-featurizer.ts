import { parseAddress, withoutWww } from "../page/address.js";
import { splitWords } from "../text/word-list.js";
import type { Document } from "./document.js";
import { tokenFeaturizer } from "./tokens/token-featurizer.js";
import type { TokenSink } from "./tokens/token-source.js";

const MAX_PATH_CHARACTERS = 300;
const MAX_DEPTH = 6;

/** The words of a page's address by where they stand, and the address's shape. */
export const urlFeaturizer = tokenFeaturizer<object>({ defaults: {}, open: () => ({ extract: extractUrl }) });

function extractUrl({ page }: Document, sink: TokenSink): void {
  const url = parseAddress(page.url)?.url;
  if (!url) return;
  const hostParts = withoutWww(url.hostname).split(".");
  sink.addNamed(`suffix=${hostParts.pop()}`);
  for (const word of splitWords(hostParts.join(" "))) sink.addNamed(`host=${word}`);

  const steps = url.pathname.slice(0, MAX_PATH_CHARACTERS).split("/").filter(Boolean);
  sink.addNamed(`depth=${Math.min(steps.length, MAX_DEPTH)}`);
  for (const [at, step] of steps.entries()) {
    const place = at === steps.length - 1 ? "last" : "folder";
    for (const word of splitWords(step)) sink.addNamed(`${place}=${word.replace(/\d+/g, "0")}`);
    sink.addNamed(`${place}-shape=${shapeOf(step)}`);
  }
  sink.addNamed(`shape=/${steps.map(shapeOf).join("/")}${url.pathname.endsWith("/") && steps.length > 0 ? "/" : ""}`);
  if (url.search) sink.addNamed("has-query");
}

/** `~ann` gives `~a`, and `cs101.html` gives `a0.a`. */
function shapeOf(step: string): string {
  return step
    .replace(/%7e/gi, "~")
    .replace(/(?:[a-z]|%[\da-f]{2})+/gi, "a")
    .replace(/\d+/g, "0")
    .replace(/a(?:[-_]a){2,}/g, "a-a-a");
}
