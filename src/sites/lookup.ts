import { withoutCredentials } from "../core/credentials.js";
import { RESULT_OPTIONS, type ResultOptions } from "../core/model/model.js";
import { checkOptions, type SpecsOf } from "../core/options.js";
import { parseAddress } from "../core/page/address.js";
import { type Failure, failedResult, identityOf, type Result } from "../core/result.js";
import type { InputRow } from "../core/row.js";
import { knownSites } from "./known-sites.js";
import { withListedRisks } from "./listed-risks.js";

export type LookupOptions = Pick<ResultOptions, "iab" | "names">;

/** Where an answer comes from, the weightiest first. A list is an imported one, or the bundled table. */
export const BASES = ["correction", "list", "directory", "name"] as const;

/** The status is `ok` where there is a topic, `unsure` where there is none, and `failed` for what is no address. */
export interface LookupResult extends Result {
  basis?: (typeof BASES)[number];
  /** The host that the answer is about, which may lie above the address's. */
  host?: string;
  /** The name of the imported list that gave the answer. */
  list?: string;
}

export const LOOKUP_OPTIONS: SpecsOf<LookupOptions> = { iab: RESULT_OPTIONS.iab, names: RESULT_OPTIONS.names };

/**
 * What a site is about, from its address alone: by the bundled table of sites, or else by its name. It is
 * synchronous and never uses the network.
 *
 * @example
 * const { topics, basis } = lookup("bbc.co.uk");
 */
export function lookup(address: string | URL, options?: LookupOptions): LookupResult {
  return lookUpRow({ url: String(address ?? "") }, options ? checkLookupOptions(options) : {});
}

export function checkLookupOptions(given: LookupOptions): LookupOptions {
  const options = checkOptions("lookup", LOOKUP_OPTIONS, given);
  knownSites().catalogue.nameOf("", options.names);
  return options;
}

export function lookUpRow(row: InputRow, options: LookupOptions): LookupResult {
  const sites = knownSites();
  const url = addressOf(row);
  if (!url) return failedResult(row, sites.name, failureOf(row));
  const facts = sites.about(url);
  const result: LookupResult = identityOf(row) as LookupResult;
  result.status = facts?.topic ? "ok" : "unsure";
  result.topics = facts?.topic ? [sites.topic(facts.topic, options)] : [];
  result.warnings = [];
  result.model = sites.name;
  if (!facts) return result;
  result.basis = facts.basis;
  result.host = facts.host;
  if (facts.risks.length > 0) result.risks = [...facts.risks];
  return result;
}

/** A result that is not `ok` gets what is known of the site that was asked for. Only for the built-in topics. */
export function withSiteTopics(result: Result, options: LookupOptions): Result {
  if (result.status === "ok" || result.corrected) return result;
  const url = addressOf(result);
  const facts = url && knownSites().about(url);
  if (!facts) return result;
  const known = withListedRisks(result, facts);
  return facts.topic ? { ...known, siteTopics: [knownSites().topic(facts.topic, options)] } : known;
}

export function addressOf({ url }: Pick<InputRow, "url">): URL | undefined {
  return url ? parseAddress(String(url))?.url : undefined;
}

function failureOf({ url }: InputRow): Failure {
  if (!url) return { code: "invalid-url", message: "The row has no address to look up." };
  const shown = JSON.stringify(withoutCredentials(String(url).slice(0, 2048)).slice(0, 60));
  return { code: "invalid-url", message: `${shown} is not a web address.` };
}
