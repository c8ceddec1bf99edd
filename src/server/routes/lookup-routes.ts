import { z } from "zod";
import { checkLookupOptions } from "../../sites/lookup.js";
import { HttpError } from "../http-error.js";
import { SERVER_LIMITS } from "../limits.js";
import { ResultQuery } from "../schemas/classify.js";
import { Address } from "../schemas/parameters.js";
import { LookupResult } from "../schemas/result.js";
import type { App, Services } from "../services.js";

const tags = ["classify"];
const LookupQuery = ResultQuery.pick({ names: true, iab: true });

export function lookupRoutes(app: App, { directory }: Services): void {
  app.get(
    "/v1/lookup",
    {
      schema: {
        tags,
        operationId: "lookup",
        summary: "What a site is about, from its address alone",
        querystring: LookupQuery.extend({ url: Address.describe("A URL or a domain. It is never fetched.") }),
        response: { 200: LookupResult },
      },
    },
    async ({ query: { url, ...options } }) => (await directory.lookupWith(checkLookupOptions(options)))({ url }),
  );

  app.post(
    "/v1/lookup",
    {
      config: { body: "rows" },
      schema: {
        tags,
        operationId: "lookupBatch",
        summary: `The same for up to ${SERVER_LIMITS.batchRows} addresses`,
        querystring: LookupQuery,
        body: z.object({ urls: z.array(z.string()) }),
        response: { 200: z.object({ results: z.array(LookupResult).describe("One for each address, in order.") }) },
      },
    },
    async ({ body: { urls }, query, ticket }) => {
      if (urls.length > SERVER_LIMITS.batchRows) {
        throw new HttpError(413, "too-large", `There are more than ${SERVER_LIMITS.batchRows} addresses. Split them.`);
      }
      ticket!.hold({ rows: urls.length });
      const answer = await directory.lookupWith(checkLookupOptions(query));
      const results: LookupResult[] = [];
      for (const url of urls) results.push(await answer({ url }));
      return { results };
    },
  );
}
