import { type Command, Option } from "commander";
import { withoutCredentials } from "../../core/credentials.js";
import type { CrawlOptions, CrawlProgress } from "../../crawl/crawl.js";
import type { CrawledPage } from "../../crawl/findings.js";
import { CRAWL_DEFAULTS, CRAWL_LIMITS } from "../../crawl/limits.js";
import { SCOPES, type ScopeName } from "../../crawl/scope.js";
import { LIMITS } from "../../net/limits.js";
import { PIPELINE_LIMITS } from "../../pipeline/limits.js";
import { jsonLine } from "../../runs/output/result-format.js";
import { StreamOutput } from "../../runs/output/stream-output.js";
import { terminalText } from "../../runs/output/text-format.js";
import { type AimFlags, addAimOptions, aimOf } from "../aim-options.js";
import { crawledPageLine, crawlReportLines, harvestNote } from "../crawl-text.js";
import { databaseOption } from "../database.js";
import { addFetchOptions, type FetchFlags, fetchSettingsOf } from "../fetch-options.js";
import { interruption } from "../interruption.js";
import { integer, repeated, seconds } from "../option-parsers.js";
import { ProgressBar } from "../progress-bar.js";
import { columnsPrinter } from "../source-options.js";
import { withModel } from "../with-model.js";

interface Flags extends AimFlags, FetchFlags {
  db: string;
  model?: string;
  format?: "text" | "jsonl";
  quiet?: boolean;
  name?: string;
  restart?: boolean;
  retryFailed?: boolean;
  maxPages: number;
  maxDepth?: number;
  scope: ScopeName;
  language?: string[];
  patience: number;
  sitemaps: boolean;
  urlColumn?: string;
  encoding?: string;
  threads?: number;
  queue?: string;
  allowPrivate?: boolean;
  networkWait: number;
}

export function register(program: Command): void {
  const command = program
    .command("crawl")
    .description("follow the most promising links for a topic, and keep the pages in a directory")
    .argument("<seed...>", "URLs, domains, files that list them, or - for standard input");
  addAimOptions(command)
    .addOption(databaseOption())
    .option("-m, --model <file>", "default: the directory's own, else the bundled one")
    .addOption(new Option("-f, --format <name>", "default: text on a terminal, else jsonl").choices(["text", "jsonl"]))
    .option("-q, --quiet", "print no progress and no summary")
    .option("--name <name>", "name the crawl, so that a later run can add seeds to it")
    .option("--restart", "begin anew; without it, the same command goes on where it stopped")
    .option("--retry-failed", "first fetch again the addresses that failed in earlier runs")
    .option("--url-column <name>", "the column of a table of seeds, by name or by number from 1")
    .option("--encoding <name>", "of a file of seeds (default: UTF-8)")
    .optionsGroup("Limits:")
    .option("--max-pages <n>", "pages to fetch, over all runs", integer(1), CRAWL_DEFAULTS.maxPages)
    .option("--max-depth <n>", "links to follow from a seed", integer(0))
    .addOption(new Option("--scope <name>", "stay within the seeds' own").choices(SCOPES).default("any"))
    .option("--language <code>", "keep only pages in this language, such as ro; repeat it for more", repeated)
    .option("--patience <n>", "stop after n off-topic pages in a row; 0 never", integer(0), CRAWL_DEFAULTS.patience)
    .option("--no-sitemaps", "follow links only")
    .optionsGroup("Large runs:")
    .option(
      "--threads <n>",
      "threads that classify (default: by the crawl's size)",
      integer(1, PIPELINE_LIMITS.maxThreads),
    )
    .option("--queue <url>", "have the workers at a Redis fetch and classify");
  addFetchOptions(command)
    .option("--allow-private", "let a public page's links lead to private addresses")
    .option(
      "--network-wait <seconds>",
      "wait for a dead network; 0 records failures",
      seconds(0),
      LIMITS.outagePauseMs / 1000,
    )
    .action(crawlCommand);
}

async function crawlCommand(inputs: string[], flags: Flags): Promise<void> {
  const { name, restart, retryFailed, maxPages, maxDepth, scope, patience, sitemaps, threads, queue } = flags;
  const request = {
    ...(await aimOf(flags)),
    ...{ name, restart, retryFailed, maxPages, maxDepth, scope, patience, sitemaps, threads, queue },
    seeds: await readSeeds(inputs, flags),
    languages: flags.language?.flatMap((codes) => codes.split(",")),
    fetch: { ...fetchSettingsOf(flags), privateAddresses: flags.allowPrivate ? "always" : "typed" } as const,
    networkWaitMs: Math.ceil(flags.networkWait * 1000),
  };
  await withModel(flags, (model, directory) => showCrawl({ ...request, model, directory: directory! }, flags));
}

async function readSeeds(inputs: string[], flags: Flags): Promise<string[]> {
  const { readItems } = await import("../../sources/open-sources.js");
  const { parseAddress } = await import("../../core/page/address.js");
  const options = { urlColumn: flags.urlColumn, encoding: flags.encoding, onColumns: columnsPrinter(flags) };
  const items = await readItems(inputs, { most: CRAWL_LIMITS.seeds, what: "seeds" }, options);
  return items.flatMap(({ row: { id, url }, failure }) => {
    if (!failure && url && parseAddress(url)) return [url];
    const problem = failure?.message ?? `${url ?? id ?? "A row"} gives no web address.`;
    console.error(terminalText(`Seed left out: ${withoutCredentials(problem)}`));
    return [];
  });
}

async function showCrawl(options: CrawlOptions, { quiet, format, maxPages }: Flags): Promise<void> {
  const { crawl } = await import("../../crawl/crawl.js");
  let bar: ProgressBar | undefined;
  let progress: CrawlProgress;
  const log = (message: string): void => {
    bar?.clear();
    if (!quiet) console.error(terminalText(message));
  };
  const output = new StreamOutput(process.stdout, "standard output", () => bar?.clear());
  const render = (format ?? (process.stdout.isTTY ? "text" : "jsonl")) === "text" ? crawledPageLine : pageAsJson;
  const report = await crawl({
    ...options,
    log,
    signal: AbortSignal.any([interruption(() => options.directory.hurry()), output.failed]),
    onStart(start): void {
      progress = start;
      if (quiet) return;
      bar = new ProgressBar("pages", () => ({
        done: progress.pages,
        fraction: progress.pages / maxPages,
        note: harvestNote(progress),
      }));
    },
    onPage(page, now): Promise<void> | undefined {
      progress = now;
      return output.write(render(page));
    },
  }).finally(() => output.close().finally(() => bar?.stop()));
  for (const line of crawlReportLines(report)) log(line);
  output.failed.throwIfAborted();
  if (report.stopped === "seeds-failed" || report.stopped === "interrupted") process.exitCode = 1;
}

function pageAsJson({ result, relevant, relevance, depth, skipped, outcome }: CrawledPage): string {
  return jsonLine({ ...result, relevant, relevance: Math.round(relevance * 1000) / 1000, depth, skipped, outcome });
}
