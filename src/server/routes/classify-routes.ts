import { correctionsFor } from "../../directory/corrections.js";
import { withCorrection } from "../../directory/judgement.js";
import { nameOfKey, placeOf } from "../../directory/page-place.js";
import { mapInOrder } from "../../pipeline/ordering/map-in-order.js";
import { topicFilter } from "../../pipeline/topic-filter.js";
import { HttpError } from "../http-error.js";
import { SERVER_LIMITS } from "../limits.js";
import { batchItem, namedByContent, requestItem } from "../request-item.js";
import { BatchAnswer, BatchQuery, BatchRequest, ClassifyQuery, ExplainQuery, Row } from "../schemas/classify.js";
import { Result } from "../schemas/result.js";
import { CorrectedExplanation } from "../schemas/review.js";
import type { App, Services } from "../services.js";

const tags = ["classify"];

export function classifyRoutes(app: App, { directory, modelChoice, pipelines }: Services): void {
  app.post(
    "/v1/classify",
    {
      config: { body: "page" },
      schema: {
        tags,
        operationId: "classify",
        summary: "Classify one row",
        querystring: ClassifyQuery,
        body: Row,
        response: { 200: Result },
      },
    },
    (request) =>
      modelChoice.useAsked(request.query, async (running) => {
        const pipeline = await pipelines.forRequest(running, request.query);
        return pipeline.classify(await requestItem(request));
      }),
  );

  app.post(
    "/v1/classify/batch",
    {
      config: { body: "rows" },
      schema: {
        tags,
        operationId: "classifyBatch",
        summary: `Classify up to ${SERVER_LIMITS.batchRows} rows, and wait for them`,
        querystring: BatchQuery,
        body: BatchRequest,
        response: { 200: BatchAnswer },
      },
      // Before validation, which would read every row.
      preValidation: async ({ body, ticket }) => {
        const rows = Array.isArray(body?.rows) ? body.rows.length : 0;
        if (rows <= SERVER_LIMITS.batchRows) return ticket!.hold({ rows });
        const problem = `The batch has more than ${SERVER_LIMITS.batchRows} rows.`;
        throw new HttpError(413, "too-large", `${problem} Split it, or upload it to /v1/batches.`);
      },
    },
    ({ body, query }, reply) =>
      modelChoice.useAsked(query, async (running) => {
        const isWanted = topicFilter(running.model, query);
        const gone = new AbortController();
        reply.raw.on("close", () => gone.abort());
        const { classify, order } = await pipelines.forRequest(running, query);
        const results: Result[] = [];
        for await (const result of mapInOrder(body.rows.map(batchItem), classify, { ...order, drain: gone.signal }))
          if (isWanted(result)) results.push(result);
        return { results };
      }),
  );

  app.post(
    "/v1/explain",
    {
      config: { body: "page" },
      schema: {
        tags,
        operationId: "explain",
        summary: "Classify one row, and show its text with the words that decided",
        querystring: ExplainQuery,
        body: Row,
        response: { 200: CorrectedExplanation },
      },
    },
    (request) =>
      modelChoice.useAsked(request.query, async (running) => {
        const pipeline = await pipelines.forRequest(running, request.query);
        const given = await requestItem(request);
        const named = namedByContent(request, given);
        const { result, page } = await pipeline.explain((request.query.store && named) || given);
        if (request.query.model) return { result, page };
        const place = named ? placeOf({ id: String(named.row.id) }, named.origin) : placeOf({ url: result.url });
        const [correction] = await correctionsFor(directory.db, [{ ...place, finalUrl: result.finalUrl }]);
        const topics = correction?.topics.map((id) => running.model.topic(id, 1, request.query));
        const storedAs = place && nameOfKey(place.key);
        return { result: topics ? withCorrection(result, topics) : result, page, correction, storedAs };
      }),
  );
}
