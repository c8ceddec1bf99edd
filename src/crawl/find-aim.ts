import { UsageError, WebtaxonError } from "../core/errors.js";
import type { Classifier } from "../core/model/classifier.js";
import { identityOf, type Result } from "../core/result.js";
import { loadStopWords } from "../core/text/stop-words.js";
import type { Directory } from "../directory/directory.js";
import type { FetcherOptions } from "../net/fetch-options.js";
import { contextOf, PageLoader } from "../pipeline/page-loader.js";
import { problemOf } from "../pipeline/result-reason.js";
import type { Item } from "../sources/source.js";
import type { Aim, Example } from "./aim.js";
import { exampleOf } from "./example-of.js";
import { CRAWL_LIMITS } from "./limits.js";

/** An address, or a page in hand. */
export type ExamplePage = string | Item;

/** A seed or an example that gave nothing to go by. */
export interface UnreadPage {
  url: string;
  /** That of the result's error, or else its status. */
  code: string;
  reason: string;
}

export function unreadPage(url: string, result: Pick<Result, "status" | "error">): UnreadPage {
  return { url, code: result.error?.code ?? result.status, reason: problemOf(result) ?? "" };
}

interface ExampleOptions {
  fetch?: FetcherOptions;
  /** For its corrections. */
  directory?: Directory;
  log?: (message: string) => void;
  onUnread?: (example: UnreadPage) => void;
}

export function checkAim(topics: readonly unknown[], like: readonly unknown[]): void {
  if (topics.length > 0 === like.length > 0) {
    const problem = topics.length > 0 ? "Topics and example pages cannot be mixed." : "There is nothing to look for.";
    throw new UsageError("bad-aim", problem, { remedy: "Give either --topic or --like." });
  }
  if (like.length > CRAWL_LIMITS.examples) {
    throw new UsageError("bad-aim", `There are more than ${CRAWL_LIMITS.examples} example pages.`, {
      value: like.length,
      remedy: "Give fewer, or train a model on them and use --topic.",
    });
  }
}

/** Reads the pages that others should be like. One that cannot be read is reported and left out. */
export async function aimOfExamples(
  model: Classifier,
  like: readonly ExamplePage[],
  options: ExampleOptions,
): Promise<Aim> {
  const loader = new PageLoader({ fetch: options.fetch });
  const stopWords = loadStopWords();
  const problems: string[] = [];
  const read = async (page: ExamplePage): Promise<Example[]> => {
    const given = typeof page === "string" ? { row: { url: page } } : page;
    const loaded = await loader.load(given);
    const { row, failure } = loaded;
    const reading = failure ? undefined : model.reader.read(row, contextOf(loaded));
    if (reading?.status !== "ok") {
      const { url, id } = identityOf(given.row);
      const result = reading ? model.resultOf(row, reading, {}) : { status: "failed" as const, error: failure };
      const unread = unreadPage(url ?? id ?? "", result);
      problems.push(`${unread.url}: ${unread.reason}`);
      options.onUnread?.(unread);
      return [];
    }
    const corrected = (await options.directory?.lookUp(given.row.url ?? ""))?.correction;
    const topics = (corrected ?? model.resultOf(row, reading, { minScore: 0 })).topics.map(({ id }) => id);
    return [exampleOf(reading.document, topics, stopWords.get(reading.document.language ?? "en") ?? new Set())];
  };
  const examples = (await Promise.all(like.map(read)).finally(() => loader.close())).flat();
  if (examples.length === 0) {
    throw new WebtaxonError("no-examples", `No example page could be read. ${problems[0]}`, {
      remedy: "Give other pages, or a topic.",
    });
  }
  for (const problem of problems) options.log?.(`Example left out: ${problem}`);
  options.log?.(`The examples are about ${[...new Set(examples.flatMap(({ topics }) => topics))].join(", ")}.`);
  return { examples };
}
