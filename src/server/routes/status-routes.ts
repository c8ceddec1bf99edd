import { z } from "zod";
import { SERVER_LIMITS } from "../limits.js";
import { exposition, type Family, labelText } from "../metrics.js";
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
      const families = [...metrics.families(), ...(await readings(services))];
      return reply.type("text/plain; version=0.0.4; charset=utf-8").send(exposition(families));
    },
  );
}

async function readings({ backlog, jobs, models, version }: Services): Promise<Family[]> {
  const gauge = (name: string, help: string, value: number, labels = ""): Family => ({
    name,
    type: "gauge",
    help,
    samples: [[labels, value]],
  });
  // The other figures matter most when the database is down.
  const counts = await jobs.countByState().catch(() => undefined);
  const { user, system } = process.cpuUsage();
  return [
    gauge("webtaxon_info", "The version and the model in use.", 1, labelText({ version, model: models.model.name })),
    gauge("webtaxon_backlog_rows", "Rows accepted and not yet answered.", backlog.rows),
    gauge("webtaxon_backlog_bytes", "Bodies accepted and not yet answered.", backlog.bytes),
    {
      name: "webtaxon_jobs",
      type: "gauge",
      help: "Jobs in the database.",
      samples: counts
        ? JOB_STATES.map((state) => [labelText({ state }), counts.find((row) => row.state === state)?.total ?? 0])
        : [],
    },
    gauge("process_resident_memory_bytes", "Resident memory.", process.memoryUsage.rss()),
    gauge("process_start_time_seconds", "When the process started, since 1970.", performance.timeOrigin / 1000),
    { ...gauge("process_cpu_seconds_total", "Processor time.", (user + system) / 1e6), type: "counter" },
  ];
}
