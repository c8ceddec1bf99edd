import type { Model } from "../core/model/model.js";
import type { Directory } from "../directory/directory.js";
import { chooseModel } from "../directory/directory-model.js";
import { groupHits } from "../directory/search/group-hits.js";
import type { SearchAnswer, SearchHit, SearchOptions } from "../directory/search/search-answer.js";
import { whole } from "../evaluation/figures.js";
import { jsonLinesFormat } from "../runs/output/result-format.js";
import { terminalText } from "../runs/output/text-format.js";
import { writeLines } from "../runs/output/write-lines.js";

interface PrintSearchOptions extends Omit<SearchOptions, "model" | "report"> {
  /** A model file's path. */
  model?: string;
  group?: boolean;
  format: "text" | "jsonl";
  colour?: boolean;
  log: (message: string) => void;
}

/** Hits go to standard output, and what the search did to `log`. */
export async function printSearch(directory: Directory, query: string, options: PrintSearchOptions): Promise<void> {
  const log = (message: string): void => options.log(terminalText(message));
  const model = await queryModel(directory, options.model, log);
  const answer = await directory.search(query, { ...options, model, report: true });
  const groups = options.group ? groupHits(answer.hits) : [{ name: "", hits: answer.hits }];
  const style = (code: number, text: string): string =>
    options.colour ? `\x1b[${code}m${terminalText(text)}\x1b[0m` : terminalText(text);
  const lines = groups.flatMap(({ name, hits }) => {
    if (options.format === "jsonl") return hits.map((hit) => jsonLinesFormat.render(hit));
    const heading = name ? [`${style(4, `${name} (${hits.length})`)}\n\n`] : [];
    return [...heading, ...hits.map((hit) => hitAsText(hit, style))];
  });
  await writeLines(lines);
  for (const line of reportLines(answer, options)) log(line);
}

async function queryModel(
  directory: Directory,
  path: string | undefined,
  log: (message: string) => void,
): Promise<Model | undefined> {
  const [model, taxonomy] = await Promise.all([chooseModel(directory, path), directory.taxonomy()]);
  if (taxonomy.fits(model.labels)) return model;
  log(`The model ${model.name} has other topics than the directory, so the query is not classified. Give --model.`);
  return undefined;
}

function hitAsText(hit: SearchHit, style: (code: number, text: string) => string): string {
  const { title, url, id, storedAs, status, topics, summary, matched, corrected } = hit;
  const notes = [
    ...topics.map(({ name }) => name),
    status !== "ok" && status,
    corrected && "corrected",
    matched === "category" && "found by topic",
  ];
  const lines = [
    title && style(1, title),
    style(32, url ?? storedAs ?? id ?? "(no id)"),
    summary && terminalText(summary),
    notes.some(Boolean) && style(2, notes.filter(Boolean).join(" · ")),
  ];
  return `${lines.filter(Boolean).join("\n  ")}\n\n`;
}

function* reportLines(answer: SearchAnswer, { narrow, offset = 0 }: PrintSearchOptions): Generator<string> {
  const { queryTopics, topics, hits, more } = answer;
  const { pages, skippedPages, matches, lostMatches } = answer.report!;
  const [topic] = queryTopics;
  if (topic) yield `The query is about ${topic.name} (${Math.round(topic.score * 100)}%).`;
  yield `Pages with these words: ${whole(matches)} of ${whole(pages - skippedPages)}.`;
  if (topics.length > 0) {
    const share = Math.floor((100 * skippedPages) / Math.max(1, pages));
    yield `Keeping to ${topics.join(", ")} skipped ${share}% of the index (${whole(skippedPages)} pages), and lost ${whole(lostMatches)} of ${whole(matches + lostMatches)} matches.`;
  } else if (narrow) {
    yield "The query's topic is too unsure to narrow the search.";
  }
  if (more) yield `For more, add --offset ${offset + hits.length}.`;
}
