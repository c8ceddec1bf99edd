import { join } from "node:path";
import { UsageError } from "../core/errors.js";
import type { RiskId } from "../core/ids.js";
import { isIpHost, siteOf } from "../core/page/address.js";
import type { Directory } from "../directory/directory.js";
import { type ExportFormat, FILTER_MIN_SCORE } from "../directory/limits.js";
import { takesBuiltInTopics } from "../directory/lookup-results.js";
import { storedPage } from "../directory/stored-page.js";
import { checkOutput, databaseFiles, type OutputKind } from "../replace-file.js";
import { csvFormat } from "../runs/output/csv-format.js";
import { csvLine } from "../runs/output/csv-line.js";
import { writeFailure } from "../runs/output/record-output.js";
import { holdsResults, jsonLine, jsonLinesFormat } from "../runs/output/result-format.js";
import { writeLines } from "../runs/output/write-lines.js";
import { withSiteTopics } from "../sites/lookup.js";
import { type FilterList, filterList, uncoveredPages } from "./filter-list.js";
import { type FilterSelection, selectPages, selectSites } from "./select.js";
import {
  hostExpression,
  outermostHosts,
  type SquidGuardLists,
  squidGuardLists,
  type Targets,
} from "./squidguard-lists.js";

export interface ExportOptions {
  format: ExportFormat;
  topics?: readonly string[];
  /** What offers one of these is taken, besides what is in the topics. */
  risks?: readonly RiskId[];
  /** By default 0 for a table, and for a filter's list what the Squid helper asks for. */
  minScore?: number;
  /** In CSV and JSON Lines, a row for each site in place of each page. */
  sites?: boolean;
  /** A file, or for `ut1` a folder. Standard output by default. */
  output?: string;
  overwrite?: boolean;
  log?: (message: string) => void;
}

const EXCEPTIONS_FOLDER = "webtaxon-exceptions";
/** The comment that begins a filter's list. Without it, ours would look like one that a person keeps. */
const MARK = "Written by webtaxon export";
const SITE_COLUMNS = "host url status topic score other_topics basis language title risks".split(" ");
const SITES_START = new RegExp(`^(?:${SITE_COLUMNS.slice(0, -1).join()}(?:,risks)?\\r?\\n|\\{"host":".*"basis":")`);

const EXPORT_FILE: OutputKind = {
  name: "an earlier export",
  flag: "--output",
  recognises: (start) => start.startsWith(MARK, 2) || SITES_START.test(start) || holdsResults(start),
  unwritable: (path, cause) => writeFailure(path, cause as NodeJS.ErrnoException, false),
};

export async function exportDirectory(directory: Directory, options: ExportOptions): Promise<void> {
  const { format, output, log } = options;
  const isTable = format === "csv" || format === "jsonl";
  const { minScore = isTable ? 0 : FILTER_MIN_SCORE } = options;
  const selection = {
    topics: await directory.resolveTopics(options.topics ?? []),
    risks: options.risks ?? [],
    minScore,
  };
  const check = (path: string): Promise<void> =>
    checkOutput(path, EXPORT_FILE, { inputs: databaseFiles(directory.name), overwrite: options.overwrite });
  if (format === "ut1" && output !== undefined) {
    const files = await ut1Files(directory, selection, output, log);
    for (const path of files.keys()) await check(path);
    for (const [path, lines] of files) await writeLines(marked("#", lines), path);
    return;
  }
  if (output !== undefined) await check(output);
  if (isTable) return writeLines((options.sites ? siteRows : pageRows)(directory, selection, format), output);
  if (takesAll(selection)) {
    throw new UsageError(
      "no-topic",
      "A filter list without a risk or a topic would block every site in the directory.",
      {
        remedy: "Add --risk or --topic, as in: --risk gambling --risk adult",
      },
    );
  }
  const list = await filterList(directory.db, selection);
  if (format === "adblock") {
    await writeLines(marked("!", adblockLines(list)), output);
    return log?.(summaryOf(list));
  }
  // These two formats have neither patterns nor exceptions.
  const isHosts = format === "hosts";
  const candidates = list.sites.filter(({ only }) => !isHosts || only !== "subdomains");
  const written = { ...list, sites: candidates.filter(({ host, only }) => (isHosts ? fitsHostsFile(host) : !only)) };
  await writeLines(marked("#", isHosts ? hostsLines(written) : outermostHosts(hostsOf(written).site)), output);
  log?.(summaryOf(written));
  const leftOut = candidates.length - written.sites.length;
  if (leftOut > 0 && isHosts) log?.(`A hosts file cannot block IP addresses; left out: ${leftOut}.`);
  if (leftOut > 0 && !isHosts)
    log?.(`Hosts corrected without their subdomains need --output FOLDER, or correct --site; left out: ${leftOut}.`);
  if (!isHosts && list.exceptions.length > 0) log?.("Corrections inside these hosts need --output FOLDER.");
}

async function* pageRows(
  directory: Directory,
  selection: FilterSelection,
  format: "csv" | "jsonl",
): AsyncGenerator<string> {
  const { header, render } = format === "csv" ? csvFormat({}, ["corrected"]) : jsonLinesFormat;
  yield header;
  const isBuiltIn = takesBuiltInTopics(await directory.taxonomy());
  for await (const row of selectPages(directory.db, selection)) {
    const { result } = storedPage(row);
    yield render(isBuiltIn ? withSiteTopics(result, {}) : result, [["corrected", result.corrected ? "true" : ""]]);
  }
}

async function* siteRows(
  { db }: Directory,
  selection: FilterSelection,
  format: "csv" | "jsonl",
): AsyncGenerator<string> {
  if (format === "csv") yield csvLine(SITE_COLUMNS);
  for await (const { host, url, status, topics, basis, language, title, risks } of selectSites(db, selection)) {
    const [best, ...others] = topics;
    const otherIds = others.map(({ id }) => id).join("|");
    const riskIds = risks.map(({ id }) => id).join("|");
    if (format === "csv")
      yield csvLine([host, url, status, best?.id, best?.score, otherIds, basis, language, title, riskIds]);
    else yield jsonLine({ host, url, status, topics, basis, language, title, risks });
  }
}

function takesAll({ topics, risks }: FilterSelection): boolean {
  return topics.length === 0 && risks.length === 0;
}

function fitsHostsFile(host: string): boolean {
  return !isIpHost(host) && host !== "localhost";
}

/** A hosts file covers no subdomain, not even `www`. */
function hostsLines({ sites }: FilterList): string[] {
  const names = sites.flatMap(({ host, url }) =>
    siteOf(host) === host || url.includes("//www.") ? [host, `www.${host}`] : [host],
  );
  return names.map((name) => `0.0.0.0 ${name}`);
}

function adblockLines({ sites, exceptions }: FilterList): string[] {
  // A key with a wildcard, an anchor or the start of options, or with a query and no path, cannot be written as a rule.
  const plain = exceptions.filter(({ scope, target }) => scope !== "page" || /^[^?/]+\/[^*|^$]*$/.test(target));
  // `||` covers subdomains. The scheme is optional since a DNS filter matches the bare host.
  const rule = (target: string, isAlone: boolean): string =>
    isAlone ? `/^([a-z]+:\\/\\/)?${hostExpression(target)}/` : `||${target}^`;
  return [
    ...sites.map(({ host, only }) => rule(host, only === "host")),
    ...plain.map(({ scope, target }) => `@@${rule(target, scope === "host")}`),
  ];
}

function hostsOf({ sites }: FilterList): Omit<Targets, "page"> {
  return {
    site: sites.filter(({ only }) => only !== "host").map(({ host }) => host),
    host: sites.filter(({ only }) => only === "host").map(({ host }) => host),
  };
}

function marked(commentSign: string, lines: string[]): string[] {
  return [`${commentSign} ${MARK}`, ...lines].map((line) => `${line}\n`);
}

/** The lines of each file: a folder for each topic and risk, or else for each root, with the lists that squidGuard reads. */
async function ut1Files(
  directory: Directory,
  whole: FilterSelection,
  folder: string,
  log: ExportOptions["log"],
): Promise<Map<string, string[]>> {
  const { risks, minScore } = whole;
  const topics = takesAll(whole) ? (await directory.topicTree()).map(({ id }) => id) : whole.topics;
  const categories = [
    ...topics.map((topic) => ({ title: topic, selection: { topics: [topic], risks: [], minScore } })),
    ...risks.map((risk) => ({ title: `risk-${risk}`, selection: { topics: [], risks: [risk], minScore } })),
  ];
  const files = new Map<string, string[]>();
  const add = (name: string, lists: SquidGuardLists): void => {
    for (const [file, lines] of Object.entries(lists)) files.set(join(folder, name, file), lines);
  };
  const taken = new Set([EXCEPTIONS_FOLDER]);
  for (const { title, selection } of categories) {
    const list = await filterList(directory.db, selection);
    const lists = squidGuardLists({ ...hostsOf(list), page: await uncoveredPages(directory.db, selection, list) });
    let name = title
      .toLowerCase()
      .replace(/[^\p{L}\p{N}-]+/gu, "_")
      .slice(0, 60);
    while (taken.has(name)) name += "_";
    taken.add(name);
    add(name, lists);
    log?.(
      `${name}: ${lists.domains.length} domains, ${lists.urls.length} urls, ${lists.expressions.length} expressions`,
    );
  }
  if (takesAll(whole)) return files;
  const { exceptions } = await filterList(directory.db, whole);
  const targets = (scope: string): string[] => exceptions.filter((one) => one.scope === scope).map((one) => one.target);
  add(EXCEPTIONS_FOLDER, squidGuardLists({ site: targets("site"), host: targets("host"), page: targets("page") }));
  return files;
}

function summaryOf({ sites, doubtfulSites }: FilterList): string {
  const listed = `Hosts listed: ${sites.length}.`;
  if (doubtfulSites === 0) return listed;
  return `${listed} Left out as shared, or known only by a few inner pages: ${doubtfulSites}. Classify their front pages, or correct them.`;
}
