import type { FastifyReply } from "fastify";
import { HttpError } from "../http-error.js";
import { ModelJob } from "../schemas/jobs.js";
import { ModelInfo } from "../schemas/server.js";
import type { App, Services } from "../services.js";
import { acceptJob } from "./job-routes.js";

const tags = ["review"];

interface Change {
  kind: ModelJob["kind"];
  name: string;
  /** Throws where there is nothing to do. */
  check(): Promise<void>;
  act?(): Promise<void>;
}

export function modelRoutes(app: App, services: Services): void {
  const { directory, models, jobs, runner } = services;
  let lastChange: Promise<unknown> = Promise.resolve();

  /** Changes come one at a time. Each ends the reclassifying of the one before, and queues a job of its own. */
  function change(reply: FastifyReply, { kind, name, check, act }: Change): Promise<ModelJob> {
    const changed = lastChange.then(async () => {
      const open = (await jobs.open(["adapt", "reclassify"])) as ModelJob[];
      const learning = open.find((job) => job.kind === "adapt" && !job.adaptation);
      if (learning) throw new HttpError(409, "adapting", `Job ${learning.id} is adapting the model. Wait for it.`);
      await models.refresh();
      await check();
      for (const { id } of open) await runner.stop(id);
      await act?.();
      return acceptJob<ModelJob>(services, reply, { kind, name, request: {}, progress: { done: 0 } });
    });
    lastChange = changed.catch(() => {});
    return changed;
  }

  app.get(
    "/v1/model",
    { schema: { tags, operationId: "getModel", summary: "The model in use", response: { 200: ModelInfo } } },
    async () => {
      const corrections = (await directory.corrections()).length;
      const { model, isAdapted, canRollBack } = models;
      return { name: model.name, id: model.id, isAdapted, canRollBack, corrections };
    },
  );

  app.post(
    "/v1/model/adapt",
    {
      schema: {
        tags,
        operationId: "adaptModel",
        summary: "Have the model learn the corrections and unlearn undone ones, then judge the stored pages again",
        response: { 202: ModelJob },
      },
    },
    (_request, reply) =>
      change(reply, {
        kind: "adapt",
        name: "Adapt the model",
        async check(): Promise<void> {
          if (models.isAdapted || (await directory.corrections()).length > 0) return;
          throw new HttpError(409, "no-corrections", "There is nothing to learn yet. Correct some pages first.");
        },
      }),
  );

  app.post(
    "/v1/model/rollback",
    {
      schema: {
        tags,
        operationId: "rollBackModel",
        summary: "Go back to the model before the last adaptation, then judge the stored pages again",
        response: { 202: ModelJob },
      },
    },
    (_request, reply) =>
      change(reply, {
        kind: "reclassify",
        name: "Roll the model back",
        async check(): Promise<void> {
          if (!models.canRollBack) throw new HttpError(409, "nothing-to-roll-back", "The model has not been adapted.");
        },
        async act(): Promise<void> {
          await directory.rollBackModel();
          await models.refresh();
        },
      }),
  );
}
