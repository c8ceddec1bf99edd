/** Part of every key, so that releases whose jobs differ never take each other's. */
const VERSION = 2;

export const QUEUE_PREFIX = `webtaxon:${VERSION}`;

export const KEYS = {
  /** The models of the runs under way, scored by when they were last heard of. */
  models: `${QUEUE_PREFIX}:models`,
  /** The same for one model's workers. */
  workers: (model: string): string => `${QUEUE_PREFIX}:workers:${model}`,
  /** The token of the process that leads a run. Jobs that bear another token are dropped. */
  leader: (run: string): string => `${QUEUE_PREFIX}:run:${run}:leader`,
  /** `[index, output]` for each finished call, in any order. */
  answers: (run: string): string => `${QUEUE_PREFIX}:run:${run}:answers`,
  /** The calls of a job that have been answered, which a second try leaves out. */
  answered: (job: string): string => `${QUEUE_PREFIX}:answered:${job}`,
  /** A part's outputs in order, then `END_OF_PART`. */
  part: (run: string, part: number): string => `${QUEUE_PREFIX}:run:${run}:part:${part}`,
  hostLeases: (host: string): string => `${QUEUE_PREFIX}:host:${host}:leases`,
  hostRest: (host: string): string => `${QUEUE_PREFIX}:host:${host}:rest`,
} as const;

export const END_OF_PART = "";

/** Each model has its own queue: a worker with another model never sees its jobs. */
export function queueName(model: string): string {
  return `model-${encodeURIComponent(model)}`;
}

/** A job is a batch of calls with one output each, or a part, such as a file, with any number. All of it is JSON. */
export type JobData<Settings, Call, Part> = { run: string; leader: string; settings: Settings; bytes: number } & (
  | { calls: [index: number, call: Call][] }
  | { part: [index: number, part: Part] }
);
