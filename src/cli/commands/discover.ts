import { resolve } from "node:path";
import type { Command } from "commander";
import { UsageError } from "../../core/errors.js";
import { checkOutput } from "../../replace-file.js";
import type { Sources } from "../../sources/source.js";
import type { Discovery } from "../../train/discovery/discovery.js";
import { DISCOVERY_LIMITS } from "../../train/discovery/limits.js";
import { discoveryLines } from "../discovery-text.js";
import { addCacheOptions, addFetchOptions } from "../fetch-options.js";
import { byteSize, integer } from "../option-parsers.js";
import { overwriteOption, textOrJsonOption } from "../output-options.js";
import { addRenderOptions } from "../render-options.js";
import { pageOptionsOf, type ScoringFlags } from "../scoring-options.js";
import { addSourceOptions, columnsPrinter } from "../source-options.js";
import { TrainingBar } from "../training-bar.js";

interface Flags extends ScoringFlags {
  out: string;
  groups?: number;
  seed?: number;
}

export function register(program: Command): void {
  const { mostGroups, mostChosenGroups } = DISCOVERY_LIMITS;
  const command = program
    .command("discover")
    .description("find categories in unlabelled pages, and write them as a taxonomy")
    .argument("<input...>", "files, folders or addresses, or - for standard input")
    .option("-o, --out <file>", "where the taxonomy is saved", "categories.yaml")
    .option("--groups <n>", `how many groups (default: chosen, up to ${mostChosenGroups})`, integer(2, mostGroups))
    .option("--seed <n>", "the same seed gives the same file (default: 0)", integer(0, 2 ** 32 - 1))
    .option("--report <file>", "also write a map of the pages, as one HTML file")
    .addOption(overwriteOption())
    .addOption(textOrJsonOption())
    .option("--max-bytes <size>", "cut pages at this size (default: 10MB)", byteSize)
    .option("-q, --quiet", "print no progress and no summary");
  addCacheOptions(addFetchOptions(addRenderOptions(addSourceOptions(command)))).action(discover);
}

async function discover(inputs: string[], flags: Flags): Promise<void> {
  const { out, report, format, quiet } = flags;
  const { openSources } = await import("../../sources/open-sources.js");
  const { saveDiscovery } = await import("../../train/discovery/discovery-file.js");
  const { saveReport } = await import("../../evaluation/report/report-file.js");
  const { writeLines } = await import("../../runs/output/write-lines.js");
  const skipPaths = [out, report, pageOptionsOf(flags).cache].filter((path) => path !== undefined);
  const sources = await openSources(inputs, { ...flags, onColumns: columnsPrinter(flags), skipPaths });
  const read = [...inputs, ...sources.files.map(({ path }) => path)];
  await checkOutputs(flags, read);
  const discovery = await discoverIn(sources, flags);
  // Fetching may take hours, in which someone may have edited an earlier file.
  await checkOutputs(flags, read);
  await saveDiscovery(out, discovery.yaml);
  if (report !== undefined) await saveReport(report, discovery);
  if (format === "json") await writeLines([`${JSON.stringify(discovery)}\n`]);
  else if (!quiet) await writeLines(discoveryLines(discovery, flags).map((line) => `${line}\n`));
}

async function checkOutputs({ out, report, overwrite }: Flags, inputs: readonly string[]): Promise<void> {
  const { checkDiscoveryFile } = await import("../../train/discovery/discovery-file.js");
  const { REPORT_OUTPUT } = await import("../../evaluation/report/report-file.js");
  await checkDiscoveryFile(out, { inputs, overwrite });
  if (report === undefined) return;
  if (resolve(report) === resolve(out)) {
    throw new UsageError("invalid-output", `The taxonomy and the report cannot both be ${out}.`, {
      value: report,
      remedy: "Give --report the name of another file, such as map.html.",
    });
  }
  await checkOutput(report, REPORT_OUTPUT, { inputs, overwrite });
}

async function discoverIn(sources: Sources, flags: Flags): Promise<Discovery> {
  const { discoverInItems } = await import("../../train/discovery/discover-in-items.js");
  const { fractionRead } = await import("../../train/labelled-items.js");
  const bar = flags.quiet ? undefined : new TrainingBar();
  return discoverInItems(sources, {
    ...pageOptionsOf(flags),
    groups: flags.groups,
    seed: flags.seed,
    onProgress(progress): void {
      if (progress.step === "reading") bar?.show(progress, fractionRead(sources));
      else bar?.stop();
    },
  }).finally(() => bar?.stop());
}
