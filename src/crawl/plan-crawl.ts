import { withoutCredentials } from "../core/credentials.js";
import { UsageError } from "../core/errors.js";
import type { Classifier } from "../core/model/classifier.js";
import {
  checkOptions,
  choiceOption,
  countOption,
  pickOptions,
  plainOption,
  type SpecsOf,
  SWITCH,
  TEXT_LIST,
} from "../core/options.js";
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

export const CRAWL_REQUEST: SpecsOf<CrawlRequest> = {
  seeds: TEXT_LIST,
  topics: TEXT_LIST,
  like: plainOption("a list of addresses", Array.isArray),
  name: plainOption(
    `1 to ${CRAWL_LIMITS.nameLength} characters`,
    (given) =>
      typeof given === "string" && given.trim() !== "" && given === storableText(given, CRAWL_LIMITS.nameLength),
  ),
  maxPages: countOption(1),
  maxDepth: countOption(0),
  scope: choiceOption(SCOPES, ""),
  languages: { ...TEXT_LIST, expected: "two-letter ISO 639-1 codes, such as ro or cs", read: languageCodes },
  sitemaps: SWITCH,
  patience: countOption(0),
};

/** Refuses a wrong request before anything is fetched, and gives what tells one crawl from another. */
export async function planCrawl(
  directory: Directory,
  model: Classifier,
  given: CrawlRequest,
): Promise<{ name: string; plan: CrawlPlan }> {
  const request = checkOptions("crawl", CRAWL_REQUEST, pickOptions(CRAWL_REQUEST, given));
  const { seeds = [], topics = [], like = [], scope = "any", sitemaps = true, name } = request;
  checkAim(topics, like);
  checkSeeds(seeds);
  const ids = await directory.resolveTopics(topics);
  // The directory may hold more topics than this model knows.
  for (const id of ids) Taxonomy.of(model.labels).resolve(id);
  const plan: CrawlPlan = {
    topics: sortedSet(ids),
    like: sortedSet(like.map(exampleName)),
    scope,
    maxDepth: request.maxDepth ?? null,
    languages: sortedSet(request.languages ?? []),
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
function languageCodes(given: unknown): string[] | undefined {
  const codes = TEXT_LIST.read(given)?.map(
    (typed) => /^([a-z]{2})(?:[-_]\w+)?$/.exec(typed.trim().toLowerCase())?.[1] ?? "",
  );
  const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  return codes?.every((code) => code && names.of(code)) ? codes : undefined;
}

function sortedSet(values: readonly string[]): string[] {
  return [...new Set(values)].sort();
}
