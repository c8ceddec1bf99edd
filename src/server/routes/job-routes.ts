import type { FastifyReply } from "fastify";
import { deleteCrawl } from "../../crawl/stored-crawl.js";
import { checkNames } from "../../pipeline/options.js";
import { planBatch } from "../jobs/batch-job.js";
import { crawlName, extendCrawlJob, planCrawlJob, retryCrawlJob } from "../jobs/crawl-job.js";
import { checkRoom, jobOf, type NewJob } from "../jobs/job-store.js";
import { previewUpload } from "../jobs/preview-upload.js";
import { UploadPreview } from "../schemas/job-results.js";
import { BatchJob, CrawlJob, CrawlRequest, ExtendRequest, Job, JobsQuery, UploadQuery } from "../schemas/jobs.js";
import { IdParams, listingOf, NoContent } from "../schemas/parameters.js";
import type { App, Services } from "../services.js";
import { jobResultRoutes } from "./job-result-routes.js";

const tags = ["jobs"];

export function jobRoutes(app: App, services: Services): void {
  const { directory, jobs, runner, modelChoice } = services;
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
      const pinned = await modelChoice.pin(query);
      const planned = await modelChoice.use(pinned, ({ model }) => {
        checkNames(model, query);
        return planBatch((body as Buffer) ?? Buffer.alloc(0), query, model, pinned);
      });
      return acceptJob<BatchJob>(services, reply, planned);
    },
  );

  app.post(
    "/v1/batches/preview",
    {
      config: { body: "file" },
      schema: {
        tags,
        operationId: "previewBatch",
        summary: "The first rows of a file, and the columns that a batch would read; nothing is fetched or stored",
        querystring: UploadQuery,
        response: { 200: UploadPreview },
      },
    },
    ({ body, query }) => previewUpload((body as Buffer) ?? Buffer.alloc(0), query),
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
      await runner.resume(id);
      return jobOf(await jobs.row(id));
    },
  );

  app.post(
    "/v1/jobs/:id/retry",
    { schema: { ...oneJob, operationId: "retryCrawl", summary: "Have a crawl fetch its failed addresses again" } },
    ({ params: { id } }) => retryCrawlJob(id, services),
  );

  app.post(
    "/v1/jobs/:id/extend",
    {
      schema: {
        ...oneJob,
        operationId: "extendCrawl",
        summary: "Have a crawl go on, to a new limit and perhaps from further seeds",
        body: ExtendRequest,
      },
    },
    ({ params: { id }, body }) => extendCrawlJob(id, body, services),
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
      await runner.stop(id, { abandon: true });
      await deleteCrawl(directory, crawlName(id));
      await jobs.delete(id);
      return reply.code(204).send(null);
    },
  );

  jobResultRoutes(app, services);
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
