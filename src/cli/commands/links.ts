import { type Command, Option } from "commander";
import { UsageError, WebtaxonError } from "../../core/errors.js";
import type { RankedLink } from "../../crawl/rank-links.js";
import { jsonLine } from "../../runs/output/result-format.js";
import { terminalText } from "../../runs/output/text-format.js";
import { type AimFlags, addAimOptions, aimOf } from "../aim-options.js";
import { addFetchOptions, type FetchFlags, fetchSettingsOf } from "../fetch-options.js";
import { integer } from "../option-parsers.js";

interface Flags extends AimFlags, FetchFlags {
  model?: string;
  url?: string;
  limit?: number;
  format?: "text" | "jsonl";
}

export function register(program: Command): void {
  const command = program
    .command("links")
    .description("rank one page's links for a topic, without following them")
    .argument("<page>", "a URL, an HTML file, or - for standard input");
  addAimOptions(command)
    .option("-m, --model <file>", "a model of your own (default: the bundled one)")
    .option("--url <url>", "where a saved page came from, for its relative links")
    .option("--limit <n>", "only the best n", integer(1))
    .addOption(new Option("-f, --format <name>", "default: text on a terminal, else jsonl").choices(["text", "jsonl"]));
  addFetchOptions(command).action(links);
}

async function links(input: string, flags: Flags): Promise<void> {
  const aim = await aimOf(flags);
  const [item] = await (await import("../../sources/open-sources.js")).readItems([input], { most: 1, what: "pages" });
  if (!item) throw new UsageError("not-one-page", `${input} holds no page.`, { remedy: "Give a URL or an HTML file." });
  if (flags.url && item.row.html) item.row.url = flags.url;
  const model = await (await import("../../core/model/load-model.js")).loadClassifier(flags.model);
  const { rankLinks } = await import("../../crawl/rank-links.js");
  const log = (message: string): void => console.error(terminalText(message));
  const ranked = await rankLinks(item, { ...aim, model, fetch: fetchSettingsOf(flags), log });
  if (ranked.length === 0) log("The page has no links to other pages.");
  const render = (flags.format ?? (process.stdout.isTTY ? "text" : "jsonl")) === "text" ? linkLine : jsonLine;
  const { writeLines } = await import("../../runs/output/write-lines.js");
  await writeLines(ranked.slice(0, flags.limit).map(render)).catch((error) => {
    if (!(error instanceof WebtaxonError && error.code === "closed-pipe")) throw error;
  });
}

function linkLine({ score, url, text }: RankedLink): string {
  return `${terminalText(`${score.toFixed(2)}  ${url}  ${text}`).trimEnd()}\n`;
}
