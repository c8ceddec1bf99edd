import { RateLimit } from "../guards/rate-limit.js";
import { SERVER_LIMITS } from "../limits.js";
import { IdParams, listingOf, NoContent, PagingQuery } from "../schemas/parameters.js";
import {
  AcceptAnswer,
  AcceptRequest,
  Submission,
  SubmissionReceipt,
  SubmissionRequest,
} from "../schemas/submissions.js";
import type { App, Services } from "../services.js";
import { Submissions } from "../submissions.js";

const tags = ["submissions"];

export function submissionRoutes(app: App, { directory, models, pipelines }: Services): void {
  const submissions = new Submissions(directory);
  const rate = new RateLimit("submissions", SERVER_LIMITS.visitorSubmissions);

  app.post(
    "/v1/submissions",
    {
      config: { access: "public" },
      schema: {
        tags,
        operationId: "submitSite",
        summary: "Propose a site for the directory",
        body: SubmissionRequest,
        response: { 202: SubmissionReceipt },
      },
    },
    async ({ body, authorized, ip }, reply) => {
      // Checked first, so that a typing error does not use up a turn.
      const submission = await submissions.check(body);
      if (!authorized) rate.take(ip);
      await submissions.add(submission);
      return reply.code(202).send({ url: submission.url });
    },
  );

  app.get(
    "/v1/submissions",
    {
      schema: {
        tags,
        operationId: "listSubmissions",
        summary: "The sites that wait for review, oldest first",
        querystring: PagingQuery,
        response: { 200: listingOf(Submission) },
      },
    },
    ({ query }) => submissions.list(query),
  );

  app.post(
    "/v1/submissions/:id/accept",
    {
      schema: {
        tags,
        operationId: "acceptSubmission",
        summary: "Fetch a proposed site and add it to the directory",
        params: IdParams,
        body: AcceptRequest.nullish(),
        response: { 200: AcceptAnswer },
      },
    },
    async ({ params: { id }, body }) => {
      const { url } = await submissions.get(id);
      if (body?.topics) await directory.correct(url, body.topics);
      const result = await models.use((engine) =>
        pipelines.forRequest(engine, { store: true }).classify({ row: { url } }),
      );
      const accepted = result.status === "ok";
      if (accepted) await submissions.remove(id);
      return { accepted, result };
    },
  );

  app.delete(
    "/v1/submissions/:id",
    {
      schema: {
        tags,
        operationId: "rejectSubmission",
        summary: "Reject a proposed site",
        params: IdParams,
        response: { 204: NoContent },
      },
    },
    async ({ params: { id } }, reply) => {
      await submissions.get(id);
      await submissions.remove(id);
      return reply.code(204).send(null);
    },
  );
}
