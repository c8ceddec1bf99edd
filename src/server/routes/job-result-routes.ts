import { Readable } from "node:stream";
import { z } from "zod";
import { batchDownload } from "../jobs/batch-download.js";
import { BatchRowLists } from "../jobs/batch-rows.js";
import { DOWNLOADS } from "../jobs/download.js";
import { BatchRows, ResultsQuery, RowsQuery } from "../schemas/job-results.js";
import { IdParams } from "../schemas/parameters.js";
import type { App, Services } from "../services.js";

const oneJob = { tags: ["jobs"], params: IdParams };
const FILES = Object.fromEntries(
  Object.values(DOWNLOADS).map(({ type }) => [type.split(";")[0]!, { schema: z.any() }]),
);

/** What batches and crawls have found. */
export function jobResultRoutes(app: App, services: Services): void {
  const { jobs } = services;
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
    "/v1/jobs/:id/results",
    {
      schema: {
        ...oneJob,
        operationId: "getResults",
        summary: "Download a batch's finished rows, in input order",
        querystring: ResultsQuery,
        response: { 200: { description: "The rows.", content: FILES } },
      },
    },
    async ({ params: { id }, query: { format } }, reply) => {
      const download = await batchDownload(services, await jobs.row(id, ["batch"]), format);
      const { type, ending } = DOWNLOADS[format];
      return reply
        .type(type)
        .header("content-disposition", `attachment; filename="webtaxon-${id}.${ending}"`)
        .send(Readable.from(download, { objectMode: false }));
    },
  );
}
