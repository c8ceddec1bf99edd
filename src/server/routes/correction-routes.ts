import { coverageChoices } from "../../directory/coverage.js";
import { notFound } from "../http-error.js";
import { Correction, CorrectionRequest } from "../schemas/directory.js";
import { IdParams, listingOf, PagingQuery } from "../schemas/parameters.js";
import { CoverageAnswer, CoverageQuery } from "../schemas/review.js";
import type { App, Services } from "../services.js";

const tags = ["review"];

export function correctionRoutes(app: App, { directory }: Services): void {
  app.get(
    "/v1/corrections/coverage",
    {
      schema: {
        tags,
        operationId: "getCoverage",
        summary: "What a correction of an address would cover, for each scope",
        querystring: CoverageQuery,
        response: { 200: CoverageAnswer },
      },
    },
    async ({ query }) => ({ choices: await coverageChoices(directory.db, query.address) }),
  );

  app.get(
    "/v1/corrections",
    {
      schema: {
        tags,
        operationId: "listCorrections",
        summary: "The corrections in force, newest first",
        querystring: PagingQuery,
        response: { 200: listingOf(Correction) },
      },
    },
    async ({ query: { limit, offset } }) => {
      const all = await directory.corrections();
      return { total: all.length, items: all.slice(offset, offset + limit) };
    },
  );

  app.post(
    "/v1/corrections",
    {
      schema: {
        tags,
        operationId: "correct",
        summary: "Give a page or a site its right topics",
        body: CorrectionRequest,
        response: { 201: Correction },
      },
    },
    async ({ body }, reply) => reply.code(201).send(await directory.correct(body.address, body.topics, body.scope)),
  );

  app.delete(
    "/v1/corrections/:id",
    {
      schema: {
        tags,
        operationId: "undoCorrection",
        summary: "Undo a correction; an earlier one is then in force again",
        params: IdParams,
        response: { 200: Correction },
      },
    },
    async ({ params: { id } }) => {
      const undone = await directory.undo(id);
      if (!undone) throw notFound(`correction ${id}`);
      return undone;
    },
  );
}
