import { UsageError, WebtaxonError } from "../../core/errors.js";
import { RISK_IDS } from "../../core/ids.js";
import type { Failure, Result } from "../../core/result.js";
import { bestTopic } from "../../runs/output/result-format.js";
import { cellText } from "../../sources/cell.js";
import { formatOfName } from "../../sources/detect-format.js";
import type { FileEntry } from "../../sources/entry.js";
import { readFile } from "../../sources/read-file.js";
import { resolveInputs } from "../../sources/resolve-inputs.js";
import type { InputFormat, SourceOptions } from "../../sources/source.js";

/** What a summary counts of a result, whatever format held it. */
export interface CountedResult {
  status: string;
  url: string | undefined;
  /** The first accepted topic; never a runner-up. */
  topic: string | undefined;
  topicName: string | undefined;
  risks: string[];
  language: string | undefined;
  kind: string | undefined;
  error: string | undefined;
  model: string | undefined;
}

const RESULT_FORMATS: readonly (InputFormat | undefined)[] = ["jsonl", "json", "csv", "xlsx", "parquet"];
/** The readers want a column of content. Every result has a status, so that stands in, and the rest is carried. */
const AS_RESULTS: SourceOptions = { textColumn: "status", keepColumns: true };
const REMEDY = "Give files that `webtaxon classify` wrote, in any format but text.";

/** The files among the inputs. In a folder, what is no table, such as a report, is passed over. */
export function resultFiles(inputs: readonly string[], skipPaths: readonly string[]): FileEntry[] {
  const files = resolveInputs(inputs, { skipPaths }).entries.flatMap((entry) => {
    if (!("url" in entry)) return entry.found && !RESULT_FORMATS.includes(formatOfName(entry.name)) ? [] : [entry];
    throw new UsageError("input-not-found", `There is no file or folder "${entry.url}".`, { remedy: REMEDY });
  });
  if (files.length > 0) return files;
  throw new UsageError("empty-input", `There are no results in ${inputs.join(", ")}.`, { remedy: REMEDY });
}

/** Throws at a row that cannot be read: shares of the rest would pass for those of the whole. */
export async function* readResults(
  file: FileEntry,
  options: Pick<SourceOptions, "sheet" | "encoding">,
  onProgress: (storedBytes: number) => void,
): AsyncGenerator<CountedResult> {
  let count = 0;
  try {
    for await (const { row, columns, failure } of readFile(file, { ...options, ...AS_RESULTS }, onProgress)) {
      const cells = new Map(columns?.map(([name, value]) => [name, cellText(value)]));
      const result = countedResult(row.url, cells);
      if (failure && (count > 0 || cells.size === 0 || result)) throw unreadable(file, failure);
      if (!result) throw notResults(file, count);
      count++;
      yield result;
    }
  } catch (error) {
    throw error instanceof UsageError && error.code === "missing-column" ? notResults(file) : error;
  }
}

/** JSON has the list `topics`, and objects for `kind` and `error`. Either form may carry an input's columns too. */
function countedResult(url: string | undefined, cells: ReadonlyMap<string, string>): CountedResult | undefined {
  const cell = (name: string): string | undefined => cells.get(name) || undefined;
  const status = cell("status");
  const ownColumn = [...cells.keys()].find((name) => name === "topic" || name === "topics");
  if (status === undefined || ownColumn === undefined) return undefined;
  const common = { status, url, language: cell("language"), model: cell("model") };
  if (ownColumn === "topic") {
    const risks = knownRisks(cell("risks")?.split("|"));
    return {
      ...common,
      risks,
      topic: cell("topic"),
      topicName: cell("topic_name"),
      kind: cell("kind"),
      error: cell("error"),
    };
  }
  try {
    const parsed = <Name extends keyof Result>(name: Name): Result[Name] => JSON.parse(cell(name) ?? "null");
    const best = bestTopic({ topics: parsed("topics") });
    if (best && typeof best.id !== "string") return undefined;
    const [topicName, kind, error] = [best?.name, parsed("kind")?.id, parsed("error")?.code].map(textOf);
    const risks = knownRisks(cell("risks")?.startsWith("[{") ? parsed("risks")?.map(({ id }) => id) : []);
    return { ...common, risks, topic: best?.id, topicName, kind, error };
  } catch {
    return undefined;
  }
}

/** Results from before there were risks may carry an input's column of that name. */
function knownRisks(ids: readonly string[] = []): string[] {
  return RISK_IDS.filter((id) => ids.includes(id));
}

function textOf(value: unknown): string | undefined {
  return cellText(value) || undefined;
}

function notResults({ name }: FileEntry, rowsBefore = 0): UsageError {
  const problem = rowsBefore > 0 ? `Row ${rowsBefore + 1} of ${name} is not a result.` : `${name} holds no results.`;
  return new UsageError("not-results", problem, { value: name, remedy: REMEDY });
}

function unreadable(file: FileEntry, { code, message }: Failure): WebtaxonError {
  if (code === "missing-column" || code === "invalid-url") return notResults(file);
  const remedy = "If its run was stopped, finish it with `webtaxon classify --resume`.";
  return new WebtaxonError(code, message, { value: file.name, remedy });
}
