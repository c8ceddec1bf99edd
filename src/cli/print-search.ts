import type { Model } from "../core/model/model.js";
import type { Directory } from "../directory/directory.js";
import { chooseModel } from "../directory/directory-model.js";
import { linkOf } from "../directory/public-page.js";
import { groupHits } from "../directory/search/group-hits.js";
import type { Hit, SearchAnswer, SearchHit, SearchOptions } from "../directory/search/search-answer.js";
import type { SimilarHit, SimilarOptions } from "../directory/similar/similar-pages.js";
import { whole } from "../evaluation/figures.js";
import { jsonLinesFormat } from "../runs/output/result-format.js";
import { terminalText } from "../runs/output/text-format.js";
import { writeLines } from "../runs/output/write-lines.js";
import type { HitStyle } from "./hit-options.js";

interface PrintSearchOptions extends Omit<SearchOptions, "model" | "report">, HitStyle {
  /** A model file's path. */
  model?: string;
  group?: boolean;
}

type AnyHit = Hit & Partial<SearchHit & SimilarHit>;

const STYLES = { title: 1, note: 2, heading: 4, address: 32, mark: "1;33" };

/** Hits go to standard output, and what the search did to standard error. */
export async function printSearch(directory: Directory, query: string, options: PrintSearchOptions): Promise<void> {
  const model = await queryModel(directory, options.model);
  const answer = await directory.search(query, { ...options, model, report: true });
  const lines = options.group
    ? groupHits(answer).flatMap(({ name, hits, total }) => [
        ...(options.format === "text" ? [`${styled("heading", `${name} (${total})`, options)}\n\n`] : []),
        ...hits.map((hit) => render(hit, options)),
      ])
    : answer.hits.map((hit) => render(hit, options));
  await writeLines(lines);
  for (const line of reportLines(answer, options)) log(line);
}

export async function printSimilar(
  directory: Directory,
  address: string,
  options: SimilarOptions & HitStyle,
): Promise<void> {
  const { page, hits, total } = await directory.similar(address, options);
  await writeLines(hits.map((hit) => render(hit, options)));
  log(`Pages like ${nameOf(page)}: ${whole(total)}.`);
  const next = (options.offset ?? 0) + hits.length;
  if (next < total) log(`For more, add --offset ${next}.`);
}

function log(message: string): void {
  console.error(terminalText(message));
}

async function queryModel(directory: Directory, path: string | undefined): Promise<Model | undefined> {
  const [model, taxonomy] = await Promise.all([chooseModel(directory, path), directory.taxonomy()]);
  if (taxonomy.fits(model.labels)) return model;
  log(`The model ${model.name} has other topics than the directory, so the query is not classified. Give --model.`);
  return undefined;
}

function render(hit: AnyHit, style: HitStyle): string {
  if (style.format === "jsonl") return jsonLinesFormat.render(hit);
  const { title, status, topics, summary, matched, corrected, similarity } = hit;
  const notes = [
    ...topics.map(({ name }) => name),
    status !== "ok" && status,
    corrected && "corrected",
    matched === "category" && "found by topic",
    similarity !== undefined && `similarity ${similarity.toFixed(2)}`,
  ];
  const lines = [
    title && styled("title", title, style),
    styled("address", nameOf(hit), style),
    markedSnippet(hit, style) || terminalText(summary),
    notes.some(Boolean) && styled("note", notes.filter(Boolean).join(" · "), style),
  ];
  return `${lines.filter(Boolean).join("\n  ")}\n\n`;
}

function nameOf(hit: Hit): string {
  return (hit.finalUrl && linkOf(hit)) ?? hit.url ?? hit.storedAs ?? hit.id ?? "(no id)";
}

/** Without colours, the words stand between asterisks. */
function markedSnippet({ snippet = "", marks = [] }: AnyHit, style: HitStyle): string {
  const pieces = marks.map(({ start, end }, at) => {
    const word = styled("mark", snippet.slice(start, end), style);
    return terminalText(snippet.slice(marks[at - 1]?.end ?? 0, start)) + (style.colour ? word : `*${word}*`);
  });
  return pieces.join("") + terminalText(snippet.slice(marks.at(-1)?.end ?? 0));
}

function styled(name: keyof typeof STYLES, text: string, { colour }: HitStyle): string {
  return colour ? `\x1b[${STYLES[name]}m${terminalText(text)}\x1b[0m` : terminalText(text);
}

function* reportLines(answer: SearchAnswer, { narrow, offset = 0 }: PrintSearchOptions): Generator<string> {
  const { queryTopics, topics, hits, total, more } = answer;
  const { pages, skippedPages, matches, lostMatches } = answer.report!;
  const [topic] = queryTopics;
  if (topic) yield `The query is about ${topic.name} (${Math.round(topic.score * 100)}%).`;
  yield `Results: ${whole(total)}. Pages with these words: ${whole(matches)} of ${whole(pages - skippedPages)}.`;
  if (topics.length > 0) {
    const share = Math.floor((100 * skippedPages) / Math.max(1, pages));
    yield `Keeping to ${topics.join(", ")} skipped ${share}% of the index (${whole(skippedPages)} pages), and lost ${whole(lostMatches)} of ${whole(matches + lostMatches)} matches.`;
  } else if (narrow) {
    yield "The query's topic is too unsure to narrow the search.";
  }
  if (more) yield `For more, add --offset ${offset + hits.length}.`;
}
