import { Readable } from "node:stream";
import { z } from "zod";
import { batchDownload } from "../jobs/batch-download.js";
import { BatchRowLists } from "../jobs/batch-rows.js";
import { crawlDownload, listCrawlPages } from "../jobs/crawl-results.js";
import { DOWNLOADS } from "../jobs/download.js";
import { BatchRows, CrawlPagesAnswer, PagesQuery, ResultsQuery, RowsQuery } from "../schemas/job-results.js";
import { IdParams } from "../schemas/parameters.js";
import type { App, Services } from "../services.js";

const oneJob = { tags: ["jobs"], params: IdParams };
const FILES = Object.fromEntries(
  Object.values(DOWNLOADS).map(({ type }) => [type.split(";")[0]!, { schema: z.any() }]),
);

/** What batches and crawls have found. */
export function jobResultRoutes(app: App, services: Services): void {
  const { directory, jobs } = services;
  const batchRows = new BatchRowLists(services);

  app.get(
    "/v1/jobs/:id/rows",
    {
      schema: {
        ...oneJob,
        operationId: "listRows",
        summary: "A batch's finished rows in input order, and the counts of all of them, with corrections applied",
        querystring: RowsQuery,
        response: { 200: BatchRows },
      },
    },
    async ({ params: { id }, query }) => batchRows.list(await jobs.row(id, ["batch"]), query),
  );

  app.get(
    "/v1/jobs/:id/pages",
    {
      schema: {
        ...oneJob,
        operationId: "listCrawledPages",
        summary: "The addresses that a crawl has tried, best first, and their counts by outcome",
        querystring: PagesQuery,
        response: { 200: CrawlPagesAnswer },
      },
    },
    async ({ params: { id }, query }) => listCrawlPages(directory, (await jobs.row(id, ["crawl"])).id, query),
  );

  app.get(
    "/v1/jobs/:id/results",
    {
      schema: {
        ...oneJob,
        operationId: "getResults",
        summary: "Download a batch's finished rows in input order, or a crawl's pages, best first",
        querystring: ResultsQuery,
        response: { 200: { description: "The rows.", content: FILES } },
      },
    },
    async ({ params: { id }, query }, reply) => {
      const job = await jobs.row(id, query.outcome ? ["crawl"] : ["batch", "crawl"]);
      const isBatch = job.kind === "batch";
      const download = await (isBatch
        ? batchDownload(services, job, query.format)
        : crawlDownload(directory, id, query));
      const { type, ending } = DOWNLOADS[query.format];
      return reply
        .type(type)
        .header("content-disposition", `attachment; filename="webtaxon-${id}.${ending}"`)
        .send(Readable.from(download, { objectMode: false }));
    },
  );
}
