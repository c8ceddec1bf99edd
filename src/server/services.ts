import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { Directory } from "../directory/directory.js";
import type { ActiveModel } from "./active-model.js";
import type { ModelChoice } from "./categories/model-choice.js";
import type { SetStore } from "./categories/set-store.js";
import type { Teachers } from "./categories/teachers.js";
import type { Backlog, Ticket } from "./guards/backlog.js";
import type { JobRunner } from "./jobs/job-runner.js";
import type { JobStore } from "./jobs/job-store.js";
import type { Metrics } from "./metrics.js";
import type { Pipelines } from "./pipelines.js";
import type { ServerOptions } from "./server-options.js";

/** What routes work with. */
export interface Services {
  /** With the token in force. */
  options: ServerOptions;
  version: string;
  directory: Directory;
  models: ActiveModel;
  pipelines: Pipelines;
  jobs: JobStore;
  runner: JobRunner;
  sets: SetStore;
  teachers: Teachers;
  modelChoice: ModelChoice;
  backlog: Backlog;
  metrics: Metrics;
  /** Aborts when the server begins to stop. */
  stopping: AbortSignal;
}

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

declare module "fastify" {
  interface FastifyContextConfig {
    /** Who may call it without the token: anyone, or anyone where the directory is public. Nobody by default. */
    access?: "open" | "public";
    /** A body is a little JSON by default. `rows` is much JSON, `file` is bytes, and `page` is either. */
    body?: "rows" | "page" | "file";
  }

  interface FastifyRequest {
    /** Whether it has the token, or needs none. */
    authorized: boolean;
    /** Its share of the backlog, on routes that take pages. */
    ticket: Ticket | undefined;
  }
}
