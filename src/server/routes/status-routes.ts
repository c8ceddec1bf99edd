import { z } from "zod";
import { SERVER_LIMITS } from "../limits.js";
import { JOB_STATES } from "../schemas/jobs.js";
import { Health, ServerInfo } from "../schemas/server.js";
import type { App, Services } from "../services.js";

const tags = ["server"];
const config = { access: "open" } as const;

export function statusRoutes(app: App, services: Services): void {
  const { options, version, models, directory, metrics } = services;

  app.get(
    "/v1/server",
    {
      config,
      schema: { tags, operationId: "getServer", summary: "What this caller may do", response: { 200: ServerInfo } },
    },
    async ({ authorized }) => {
      const { pageBodyBytes, uploadBytes, batchRows, jobRows } = SERVER_LIMITS;
      const limits = { pageBodyBytes, uploadBytes, batchRows, jobRows };
      return {
        public: options.public ?? false,
        tokenRequired: options.token !== undefined,
        authorized,
        nameLanguages: [...models.model.catalogue.nameLanguages],
        details: authorized ? { version, allowPrivate: options.allowPrivate ?? false, limits } : undefined,
      };
    },
  );

  app.get(
    "/v1/health",
    {
      config,
      schema: {
        tags,
        operationId: "getHealth",
        summary: "200, or 503 while the database is down or the server is stopping",
        response: { 200: Health },
      },
    },
    async () => {
      await directory.db.selectFrom("webtaxon").select("name").limit(1).execute();
      return { status: "ok" as const };
    },
  );

  const text = { description: "Prometheus's text format.", content: { "text/plain": { schema: z.string() } } };
  app.get(
    "/metrics",
    { schema: { tags, operationId: "getMetrics", summary: "Metrics for Prometheus", response: { 200: text } } },
    async (_request, reply) => {
      // The other figures matter most when the database is down.
      const counts = await services.jobs.countByState().catch(() => undefined);
      const jobs = counts
        ? JOB_STATES.map((state) => [state, counts.find((row) => row.state === state)?.total ?? 0] as const)
        : [];
      const readings = { version, model: models.model.name, backlog: services.backlog, jobs };
      return reply.type(metrics.contentType).send(await metrics.text(readings));
    },
  );
}
