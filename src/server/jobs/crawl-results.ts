import { CrawlPages, type ListedPage } from "../../crawl/crawl-pages.js";
import type { Outcome } from "../../crawl/outcome.js";
import type { Directory } from "../../directory/directory.js";
import { resultColumns } from "../../runs/output/result-columns.js";
import { jsonLine } from "../../runs/output/result-format.js";
import type { TableCell } from "../../runs/output/xlsx-workbook.js";
import type { CrawlPagesAnswer, PagesQuery } from "../schemas/job-results.js";
import { crawlName } from "./crawl-job.js";
import { type Download, type DownloadFormat, tableDownload } from "./download.js";

export async function listCrawlPages(directory: Directory, id: number, query: PagesQuery): Promise<CrawlPagesAnswer> {
  const pages = await CrawlPages.open(directory, crawlName(id));
  const outcomes = await pages.counts();
  const total = outcomes.reduce((sum, { id, count }) => sum + (id === (query.outcome ?? id) ? count : 0), 0);
  return { total, items: await pages.list(query.outcome, query), outcomes };
}

/** A crawl's pages, best first. */
export async function crawlDownload(
  directory: Directory,
  id: number,
  { format, outcome }: { format: DownloadFormat; outcome?: Outcome },
): Promise<Download> {
  const pages = await CrawlPages.open(directory, crawlName(id));
  async function* each<Piece>(pieceOf: (some: ListedPage[]) => Piece): AsyncGenerator<Piece> {
    for await (const some of pages.all(outcome)) yield pieceOf(some);
  }
  if (format === "jsonl") {
    return each((some) => some.map(({ result, ...rest }) => jsonLine({ ...result, ...rest })).join(""));
  }
  const { id: _id, url: _url, ...columns } = resultColumns({}, []).first;
  const cellsOf = ({ result, outcome, relevance, depth, reason }: ListedPage): TableCell[] => [
    ...[result.url, outcome, relevance, depth, reason],
    ...Object.values(columns).map((get) => get(result)),
  ];
  const names = ["url", "outcome", "relevance", "depth", "reason", ...Object.keys(columns)];
  return tableDownload(format, { names, rows: each((some) => some.map(cellsOf)) });
}
