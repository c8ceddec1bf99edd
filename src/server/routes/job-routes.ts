import { Readable } from "node:stream";
import type { FastifyReply } from "fastify";
import { z } from "zod";
import { deleteCrawl } from "../../crawl/stored-crawl.js";
import { checkNames } from "../../pipeline/options.js";
import { HttpError } from "../http-error.js";
import { batchResults, planBatch } from "../jobs/batch-job.js";
import { crawlName, planCrawlJob } from "../jobs/crawl-job.js";
import { checkRoom, jobOf, type NewJob } from "../jobs/job-store.js";
import { BatchJob, CrawlJob, CrawlRequest, Job, JobsQuery, ResultsQuery, UploadQuery } from "../schemas/jobs.js";
import { IdParams, listingOf, NoContent } from "../schemas/parameters.js";
import type { App, Services } from "../services.js";

const tags = ["jobs"];
const RESULT_TYPES = { csv: "text/csv", jsonl: "application/x-ndjson" };
const Download = { schema: z.any() };

export function jobRoutes(app: App, services: Services): void {
  const { directory, jobs, runner, models } = services;
  const oneJob = { tags, params: IdParams, response: { 200: Job } };

  app.post(
    "/v1/batches",
    {
      config: { body: "file" },
      schema: {
        tags,
        operationId: "startBatch",
        summary: "Start classifying the rows of a file: a list, a table or an archive",
        querystring: UploadQuery,
        response: { 202: BatchJob },
      },
      onRequest: () => checkRoom(jobs.db),
    },
    async ({ body, query }, reply) => {
      checkNames(models.model, query);
      return acceptJob<BatchJob>(
        services,
        reply,
        await planBatch((body as Buffer) ?? Buffer.alloc(0), query, models.model),
      );
    },
  );

  app.post(
    "/v1/crawls",
    {
      schema: {
        tags,
        operationId: "startCrawl",
        summary: "Start a focused crawl into the directory",
        body: CrawlRequest,
        response: { 202: CrawlJob },
      },
    },
    async ({ body }, reply) => acceptJob<CrawlJob>(services, reply, await planCrawlJob(body, services)),
  );

  app.get(
    "/v1/jobs",
    {
      schema: {
        tags,
        operationId: "listJobs",
        summary: "Jobs, newest first",
        querystring: JobsQuery,
        response: { 200: listingOf(Job) },
      },
    },
    ({ query }) => jobs.list(query),
  );

  app.get(
    "/v1/jobs/:id",
    { schema: { ...oneJob, operationId: "getJob", summary: "Watch a job" } },
    async ({ params }) => jobOf(await jobs.row(params.id)),
  );

  app.post(
    "/v1/jobs/:id/stop",
    { schema: { ...oneJob, operationId: "stopJob", summary: "Stop a job, keeping what it has done" } },
    async ({ params: { id } }) => {
      await runner.stop(id);
      return jobOf(await jobs.row(id));
    },
  );

  app.post(
    "/v1/jobs/:id/resume",
    { schema: { ...oneJob, operationId: "resumeJob", summary: "Go on with a job that was stopped or has failed" } },
    async ({ params: { id } }) => {
      await jobs.requeue(id);
      runner.wake();
      return jobOf(await jobs.row(id));
    },
  );

  app.delete(
    "/v1/jobs/:id",
    {
      schema: {
        ...oneJob,
        operationId: "deleteJob",
        summary: "Stop a job and delete it with its results; its pages stay in the directory",
        response: { 204: NoContent },
      },
    },
    async ({ params: { id } }, reply) => {
      await jobs.row(id);
      await runner.stop(id);
      await deleteCrawl(directory, crawlName(id));
      await jobs.delete(id);
      return reply.code(204).send(null);
    },
  );

  app.get(
    "/v1/jobs/:id/results",
    {
      schema: {
        ...oneJob,
        operationId: "getResults",
        summary: "Download a batch's finished rows, in input order",
        querystring: ResultsQuery,
        response: {
          200: { description: "The rows.", content: { "text/csv": Download, "application/x-ndjson": Download } },
        },
      },
    },
    async ({ params: { id }, query: { format } }, reply) => {
      const job = await jobs.row(id);
      if (job.kind !== "batch") {
        throw new HttpError(404, "not-found", `Job ${id} is no batch. The pages of other jobs are in the directory.`);
      }
      return reply
        .type(`${RESULT_TYPES[format]}; charset=utf-8`)
        .header("content-disposition", `attachment; filename="webtaxon-${id}.${format}"`)
        .send(Readable.from(batchResults(jobs.db, job, format), { objectMode: false }));
    },
  );
}

/** Queues a job, and makes the reply a 202 that points to it. */
export async function acceptJob<Kind extends Job>(
  { jobs, runner }: Services,
  reply: FastifyReply,
  planned: NewJob,
): Promise<Kind> {
  const job = await jobs.create(planned);
  runner.wake();
  reply.code(202).header("location", `/v1/jobs/${job.id}`);
  return job as Kind;
}
