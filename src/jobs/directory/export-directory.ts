import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { Directory } from "../../directory/directory.js";
import { type FilterList, filterList, uncoveredPages } from "../../directory/filter-list.js";
import { type Selection, scanPages, scanSites } from "../../directory/scan.js";
import { storedPage } from "../../directory/stored-page.js";
import { UsageError } from "../../errors.js";
import { isIpHost, siteOf } from "../../page/address.js";
import { csvFormat } from "../output/csv-format.js";
import { csvLine } from "../output/csv-line.js";
import { jsonLine, jsonLinesFormat } from "../output/result-format.js";
import { writeLines } from "../output/write-lines.js";
import type { ExportFormat } from "./export-formats.js";

export interface ExportOptions {
  format: ExportFormat;
  topics?: readonly string[];
  minScore?: number;
  /** In CSV and JSON Lines, a row for each site in place of each page. */
  sites?: boolean;
  /** A file, or for `ut1` a folder. Standard output by default. */
  output?: string;
  log?: (message: string) => void;
}

const EXCEPTIONS_FOLDER = "webtaxon-exceptions";

export async function exportDirectory(directory: Directory, options: ExportOptions): Promise<void> {
  const { format, output, minScore = 0, log } = options;
  const selection = { topics: await directory.resolveTopics(options.topics ?? []), minScore };
  checkNotDatabase(output, directory);
  if (format === "csv" || format === "jsonl") {
    return writeLines((options.sites ? siteRows : pageRows)(directory, selection, format), output);
  }
  if (format === "ut1" && output !== undefined) return writeUt1Folder(directory, selection, output, log);
  if (selection.topics.length === 0) {
    throw new UsageError("no-topic", "A filter list without a topic would block every site in the directory.", {
      remedy: "Add --topic, as in: --topic gambling --topic adult",
    });
  }
  const list = await filterList(directory.db, selection);
  await writeLines(
    format === "hosts" ? hostsLines(list) : format === "ut1" ? domainLines(list) : adblockLines(list),
    output,
  );
  const sites = format === "hosts" ? list.sites.filter(({ host }) => fitsHostsFile(host)) : list.sites;
  log?.(summaryOf({ ...list, sites }));
  if (sites.length < list.sites.length)
    log?.(`A hosts file cannot block IP addresses; left out: ${list.sites.length - sites.length}.`);
  if (format === "ut1" && list.exceptions.length > 0) log?.("Corrections inside these hosts need --output FOLDER.");
}

async function* pageRows({ db }: Directory, selection: Selection, format: "csv" | "jsonl"): AsyncGenerator<string> {
  const { header, render } = format === "csv" ? csvFormat({}, ["corrected"]) : jsonLinesFormat;
  yield header;
  for await (const row of scanPages(db, selection)) {
    const { result } = storedPage(row);
    yield render(result, [["corrected", result.corrected ? "true" : ""]]);
  }
}

async function* siteRows({ db }: Directory, selection: Selection, format: "csv" | "jsonl"): AsyncGenerator<string> {
  if (format === "csv") yield csvLine("host url status topic score other_topics basis language title".split(" "));
  for await (const { host, url, status, topics, basis, language, title } of scanSites(db, selection)) {
    const [best, ...others] = topics;
    const otherIds = others.map(({ id }) => id).join("|");
    if (format === "csv") yield csvLine([host, url, status, best?.id, best?.score, otherIds, basis, language, title]);
    else yield jsonLine({ host, url, status, topics, basis, language, title });
  }
}

function fitsHostsFile(host: string): boolean {
  return !isIpHost(host) && host !== "localhost";
}

/** A hosts file covers no subdomain, not even `www`. */
function hostsLines({ sites }: FilterList): string[] {
  const names = sites.flatMap(({ host, url }) => {
    if (!fitsHostsFile(host)) return [];
    return siteOf(host) === host || url.includes("//www.") ? [host, `www.${host}`] : [host];
  });
  return names.map((name) => `0.0.0.0 ${name}\n`);
}

function adblockLines({ sites, exceptions }: FilterList): string[] {
  // A key with a wildcard, an anchor or the start of options, or with a query and no path, cannot be written as a rule.
  const plain = exceptions.filter(({ scope, target }) => scope === "site" || /^[^?/]+\/[^*|^$]*$/.test(target));
  return [...sites.map(({ host }) => `||${host}^\n`), ...plain.map(({ target }) => `@@||${target}^\n`)];
}

function domainLines({ sites }: FilterList): string[] {
  return sites.map(({ host }) => `${host}\n`);
}

/** A folder for each topic, or else for each root, with the files `domains` and `urls`, as squidGuard reads them. */
async function writeUt1Folder(
  directory: Directory,
  { topics, minScore }: Selection,
  folder: string,
  log: ExportOptions["log"],
): Promise<void> {
  const wanted = topics.length > 0 ? topics : (await directory.topicTree()).map(({ id }) => id);
  const write = async (name: string, domains: string[], urls: string[]): Promise<void> => {
    await writeLines(domains, join(folder, name, "domains"));
    await writeLines(
      urls.map((url) => `${url}\n`),
      join(folder, name, "urls"),
    );
  };
  const taken = new Set([EXCEPTIONS_FOLDER]);
  for (const topic of wanted) {
    const selection = { topics: [topic], minScore };
    const list = await filterList(directory.db, selection);
    const urls = await uncoveredPages(directory.db, selection, list);
    let name = topic
      .toLowerCase()
      .replace(/[^\p{L}\p{N}-]+/gu, "_")
      .slice(0, 60);
    while (taken.has(name)) name += "_";
    taken.add(name);
    await write(name, domainLines(list), urls);
    log?.(`${name}: ${list.sites.length} hosts, ${urls.length} pages`);
  }
  if (topics.length === 0) return;
  const { exceptions } = await filterList(directory.db, { topics, minScore });
  const targets = (scope: string): string[] => exceptions.filter((one) => one.scope === scope).map((one) => one.target);
  await write(
    EXCEPTIONS_FOLDER,
    targets("site").map((host) => `${host}\n`),
    targets("page").filter((key) => key.includes("/")),
  );
}

function summaryOf({ sites, doubtfulSites }: FilterList): string {
  const listed = `Hosts listed: ${sites.length}.`;
  if (doubtfulSites === 0) return listed;
  return `${listed} Left out as shared, or known only by a few inner pages: ${doubtfulSites}. Classify their front pages, or correct them.`;
}

export function checkNotDatabase(output: string | undefined, { name: database }: Directory): void {
  if (output === undefined) return;
  if (!existsSync(output) || !existsSync(database) || realpathSync(output) !== realpathSync(database)) return;
  throw new UsageError("invalid-output", `${output} is the database itself.`, {
    value: output,
    remedy: "Write to another file.",
  });
}
