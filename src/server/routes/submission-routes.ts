import { hasContent, type Result } from "../../core/result.js";
import { withCorrection } from "../../directory/judgement.js";
import { visitorLimit } from "../guards/rate-limit.js";
import { HttpError } from "../http-error.js";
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
  const countSubmission = visitorLimit(app, "submissions", SERVER_LIMITS.visitorSubmissions);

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
    async (request, reply) => {
      // Checked first, so that a typing error does not use up a turn.
      const submission = await submissions.check(request.body);
      if (!request.authorized) await countSubmission(request);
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
        summary: "Fetch a proposed site, and add it to the directory if it has content",
        params: IdParams,
        body: AcceptRequest.nullish(),
        response: { 200: AcceptAnswer },
      },
    },
    async ({ params: { id }, body }) => {
      const { url, scope, listed } = await submissions.get(id);
      const topics = await directory.resolveTopics(body?.topics ?? []);
      const isAsListed = topics.toSorted().join() === listed?.topics.toSorted().join();
      if (listed && topics.length > 0 && !isAsListed && !body?.replace) {
        const problem = `${url} is already filed under ${listed.topics.join(", ")}.`;
        throw new HttpError(409, "already-listed", `${problem} Accept it without topics, or send "replace": true.`);
      }
      const hasTopics = topics.length > 0 || listed?.corrected === true;
      const admits = (result: Result): boolean => (hasTopics ? hasContent(result) : result.status === "ok");
      let result = await models.use(async (running) =>
        (await pipelines.forSubmission(running, admits)).classify({ row: { url } }),
      );
      const accepted = admits(result);
      const corrects = accepted && topics.length > 0 && !(isAsListed && listed?.corrected);
      const correction = corrects ? await directory.correct(url, topics, scope) : undefined;
      if (correction) {
        const taxonomy = await directory.taxonomy();
        result = withCorrection(
          result,
          correction.topics.map((topic) => taxonomy.topic(topic, 1)),
        );
      }
      if (accepted) await submissions.remove(id);
      return { accepted, result, correction };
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
