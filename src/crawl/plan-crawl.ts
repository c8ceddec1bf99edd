import { withoutCredentials } from "../core/credentials.js";
import { UsageError } from "../core/errors.js";
import type { Classifier } from "../core/model/classifier.js";
import { parseAddress, urlKey } from "../core/page/address.js";
import type { Directory } from "../directory/directory.js";
import { keyHash } from "../directory/page-place.js";
import { storableText } from "../directory/sql/query-values.js";
import { Taxonomy } from "../directory/taxonomy.js";
import { checkAim, type ExamplePage } from "./find-aim.js";
import { CRAWL_LIMITS } from "./limits.js";
import { SCOPES, type ScopeName } from "./scope.js";
import type { CrawlPlan } from "./stored-crawl.js";

export interface CrawlRequest {
  /** Addresses, never files. */
  seeds: readonly string[];
  /** Give these or `like`. A root includes its children. */
  topics?: readonly string[];
  like?: readonly ExamplePage[];
  /** By default, one made from the seeds, the aim, the scope, the depth and the languages. */
  name?: string;
  /** Over all runs of the crawl. */
  maxPages?: number;
  maxDepth?: number;
  scope?: ScopeName;
  /** ISO 639-1 codes. */
  languages?: readonly string[];
  sitemaps?: boolean;
  /** Stop after this many pages in a row that are off the topic; 0 never does. */
  patience?: number;
}

/** Refuses a wrong request before anything is fetched, and gives what tells one crawl from another. */
export async function planCrawl(
  directory: Directory,
  model: Classifier,
  request: CrawlRequest,
): Promise<{ name: string; plan: CrawlPlan }> {
  const { seeds, topics = [], like = [], scope = "any", sitemaps = true, name } = request;
  checkAim(topics, like);
  checkSeeds(seeds);
  for (const [option, least] of [
    ["maxPages", 1],
    ["maxDepth", 0],
    ["patience", 0],
  ] as const) {
    const value = request[option] ?? least;
    if (!Number.isSafeInteger(value) || value < least)
      refuse(option, value, `Give a whole number of ${least} or more.`);
  }
  if (!SCOPES.includes(scope)) refuse("scope", scope, `Choose one of ${SCOPES.join(", ")}.`);
  if (name !== undefined && (!name.trim() || name !== storableText(name, CRAWL_LIMITS.nameLength))) {
    refuse("name", name, `Give 1 to ${CRAWL_LIMITS.nameLength} characters.`);
  }
  const ids = await directory.resolveTopics(topics);
  // The directory may hold more topics than this model knows.
  for (const id of ids) Taxonomy.of(model.labels).resolve(id);
  const plan: CrawlPlan = {
    topics: sortedSet(ids),
    like: sortedSet(like.map(exampleName)),
    scope,
    maxDepth: request.maxDepth ?? null,
    languages: sortedSet((request.languages ?? []).map(languageCode)),
    sitemaps,
  };
  const print = keyHash(JSON.stringify([plan, sortedSet(seeds.map((seed) => urlKey(seed)!))]));
  return { name: name ?? `${ids[0]?.slice(0, 60) ?? "like"}-${print.slice(0, 8)}`, plan };
}

function checkSeeds(seeds: readonly string[]): void {
  if (seeds.length === 0 || seeds.length > CRAWL_LIMITS.seeds) {
    throw new UsageError("bad-seed", seeds.length === 0 ? "There is no seed." : "There are too many seeds.", {
      value: seeds.length,
      remedy: `Give 1 to ${CRAWL_LIMITS.seeds} addresses.`,
    });
  }
  const bad = seeds.find((seed) => !parseAddress(seed) || seed !== storableText(seed));
  if (bad === undefined) return;
  const value = withoutCredentials(bad);
  throw new UsageError("bad-seed", `${JSON.stringify(value.slice(0, 100))} is not a web address.`, {
    value,
    remedy: "A seed is a URL or a domain.",
  });
}

function exampleName(page: ExamplePage): string {
  if (typeof page === "string") return urlKey(page) ?? withoutCredentials(page);
  const { url = "", html, text } = page.row;
  return urlKey(url) ?? keyHash(html ?? text ?? "");
}

/** `RO` and `ro-RO` mean `ro`. */
function languageCode(typed: string): string {
  const code = /^([a-z]{2})(?:[-_]\w+)?$/.exec(typed.trim().toLowerCase())?.[1];
  if (code && new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(code)) return code;
  return refuse("language", typed, "Give a two-letter ISO 639-1 code, such as ro or cs.");
}

function refuse(option: string, value: unknown, remedy: string): never {
  const shown = JSON.stringify(value).slice(0, 100);
  throw new UsageError("invalid-option", `The option ${option} cannot be ${shown}.`, { value, remedy });
}

function sortedSet(values: readonly string[]): string[] {
  return [...new Set(values)].sort();
}
