import { type Command, Option } from "commander";
import { withoutCredentials } from "../../core/credentials.js";
import { UsageError, WebtaxonError } from "../../core/errors.js";
import type { Correction } from "../../directory/corrections.js";
import type { Coverage } from "../../directory/coverage.js";
import type { Directory } from "../../directory/directory.js";
import { terminalText } from "../../runs/output/text-format.js";
import { databaseOption, withDirectory } from "../database.js";

interface Flags {
  db: string;
  model?: string;
  page?: boolean;
  host?: boolean;
  site?: boolean;
  undo?: boolean;
  list?: boolean;
}

export function register(program: Command): void {
  program
    .command("correct")
    .description("give a page or a site its topic; this wins over every model")
    .argument("[address]", "a page's URL; example.com for a site with its subdomains; www.example.com for that host")
    .argument("[topic...]", "an id or a name, such as gambling/casino")
    .addOption(databaseOption())
    .addOption(new Option("--page", "only this page, or a host's front page").conflicts(["host", "site"]))
    .addOption(new Option("--host", "all pages of its host, without subdomains").conflicts("site"))
    .option("--site", "all pages of its host and of the subdomains")
    .addOption(new Option("--undo", "take back the address's latest correction").conflicts("list"))
    .option("--list", "print the corrections in force")
    .option("-m, --model <file>", "gives a new directory its topics (default: the bundled one)")
    .action(correct);
}

async function correct(address: string | undefined, topics: string[], flags: Flags): Promise<void> {
  const { db, list, undo } = flags;
  if ((address === undefined) !== Boolean(list) || (topics.length === 0) !== Boolean(list || undo)) {
    throw new UsageError("invalid-option", "These arguments do not go together.", {
      remedy: "Write one of: correct ADDRESS TOPIC, correct ADDRESS --undo, correct --list",
    });
  }
  if (list) return withDirectory(db, listCorrections);
  const scope = (["page", "host", "site"] as const).find((name) => flags[name]);
  const add = async (directory: Directory): Promise<void> => {
    if (flags.model || (await directory.taxonomy()).ids.length === 0) {
      await (await import("../../directory/directory-model.js")).directoryModel(directory, flags.model);
    }
    const { coverageOf } = await import("../../directory/coverage.js");
    const correction = await directory.correct(address!, topics, scope);
    console.log(`Corrected the ${textOf(correction)}`);
    console.log(coverageText(await coverageOf(directory.db, correction)));
    // The likeliest reason is a mistyped path.
    if ((await directory.counts()).pages === 0) console.error(`Note that ${directory.name} holds no pages yet.`);
  };
  const takeBack = async (directory: Directory): Promise<void> => {
    const undone = await directory.undo(address!, scope);
    if (!undone) {
      const shown = withoutCredentials(address!);
      throw new WebtaxonError("no-correction", `${terminalText(shown)} has no correction of its own.`, {
        value: shown,
        remedy: "See them all with: webtaxon correct --list",
      });
    }
    console.log(`Took back the correction of the ${textOf(undone)}`);
    const earlier = (await directory.corrections()).find(
      (one) => one.target === undone.target && (one.scope === "page") === (undone.scope === "page"),
    );
    if (earlier) console.log(`In force again for the ${textOf(earlier)}`);
  };
  await withDirectory(db, undo ? takeBack : add, { create: !undo });
}

async function listCorrections(directory: Directory): Promise<void> {
  const { writeLines } = await import("../../runs/output/write-lines.js");
  const lineOf = (correction: Correction): string =>
    `${new Date(correction.createdAt).toISOString().slice(0, 10)}  ${textOf(correction)}\n`;
  await writeLines((await directory.corrections()).map(lineOf));
}

function coverageText({ scope, pages, subdomains, exceptions }: Coverage): string {
  if (scope === "page") return "It covers that page alone. For more, use --host or --site.";
  const reach =
    scope === "host"
      ? "It covers that host without its subdomains; --site includes them."
      : `It covers the subdomains too; --host leaves them out. Known subdomains: ${subdomains}.`;
  return `${reach} Stored pages: ${pages}.${exceptions > 0 ? ` Narrower corrections that still win: ${exceptions}.` : ""}`;
}

function textOf({ scope, target, topics }: Correction): string {
  return terminalText(`${scope} ${target}: ${topics.join(", ")}`);
}
