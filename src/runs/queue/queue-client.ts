import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { messageOf, WebtaxonError } from "../../core/errors.js";
import { Batcher } from "../../pipeline/ordering/batcher.js";
import { QUEUE_LIMITS } from "../limits.js";
import { connectRedis, type QueueConnection } from "./connect-redis.js";
import { announce, present } from "./presence.js";
import { END_OF_PART, type JobData, KEYS, QUEUE_PREFIX, queueName } from "./queue-protocol.js";

interface QueueClientOptions<Settings> {
  /** With the id of an earlier run, outputs that workers finished for it are not asked for again. */
  run: string;
  model: string;
  /** Sent with every job. */
  settings: Settings;
  /** Told when the number of workers has changed, and at the start. */
  onWorkers?: (count: number) => void;
}

/** The side of a queue that hands out work and collects it. Jobs run at least once; each output is taken once. */
export class QueueClient<Settings, Call, Part, Output> {
  readonly #options: QueueClientOptions<Settings>;
  readonly #redis: Redis;
  /** A connection of its own, since waiting for answers blocks it. */
  readonly #listener: Redis;
  readonly #name: string;
  readonly #queue: Queue;
  readonly #leader = randomUUID();
  readonly #waiting = new Map<number, { resolve: (output: Output) => void; reject: (error: unknown) => void }>();
  readonly #unclaimed = new Map<number, Output>();
  readonly #ended = new AbortController();
  readonly #batcher = new Batcher<{ index: number; call: Call; bytes: number }, undefined>({
    send: async (calls): Promise<undefined[]> => {
      const bytes = calls.reduce((sum, call) => sum + call.bytes, 0);
      await this.#add({ calls: calls.map(({ index, call }) => [index, call]) }, bytes);
      return [];
    },
    sizeOf: (call): number => call.bytes,
    maxItems: QUEUE_LIMITS.jobCalls,
    maxBytes: QUEUE_LIMITS.jobBytes,
    maxOpen: 1,
  });
  #jobs = 0;
  #workers: number | undefined;

  static async open<Settings, Call, Part, Output>(
    address: string,
    options: QueueClientOptions<Settings>,
  ): Promise<QueueClient<Settings, Call, Part, Output>> {
    const client = new QueueClient<Settings, Call, Part, Output>(await connectRedis(address), options);
    try {
      await client.#start();
    } catch (error) {
      client.#end(error);
      await client.close(false);
      throw client.#ended.signal.reason;
    }
    return client;
  }

  private constructor({ bullmq, redis, name }: QueueConnection, options: QueueClientOptions<Settings>) {
    this.#options = options;
    this.#redis = redis;
    this.#name = name;
    // A lost connection is mended by the client, or noticed by the heartbeat.
    this.#listener = redis.duplicate().on("error", () => {});
    this.#queue = new bullmq.Queue(queueName(options.model), { connection: redis, prefix: QUEUE_PREFIX });
    this.#queue.on("error", () => {});
  }

  get workers(): number {
    return this.#workers ?? 0;
  }

  /** `index` names the call within the run, also across a restart. */
  async call(index: number, call: Call, bytes: number): Promise<Output> {
    this.#ended.signal.throwIfAborted();
    const known = this.#unclaimed.get(index);
    if (this.#unclaimed.delete(index)) return known!;
    this.#batcher.run({ index, call, bytes }).catch((error) => this.#end(error));
    return new Promise((resolve, reject) => this.#waiting.set(index, { resolve, reject }));
  }

  /** Queues a part at once. Its outputs wait in Redis until they are read. */
  part(index: number, part: Part): AsyncGenerator<Output, void, undefined> {
    this.#add({ part: [index, part] }, 0).catch((error) => this.#end(error));
    return this.#readPart(KEYS.part(this.#options.run, index));
  }

  /** With `forget`, what workers have finished for this run is deleted rather than kept for a later try. */
  async close(forget: boolean): Promise<void> {
    this.#end(new WebtaxonError("queue-closed", "The run has ended.", { remedy: "Start another." }));
    this.#listener.disconnect();
    const { run, model } = this.#options;
    const leave = this.#redis.multi().del(KEYS.leader(run)).zrem(KEYS.models, `${model} ${run}`);
    if (forget) leave.del(KEYS.answers(run));
    // These keys also expire, so a Redis that has gone is not waited for.
    const patience = sleep(QUEUE_LIMITS.heartbeatMs, undefined, { ref: false });
    await Promise.race([Promise.allSettled([leave.exec(), this.#queue.close()]), patience]);
    this.#redis.disconnect();
  }

  async #start(): Promise<void> {
    const answers = KEYS.answers(this.#options.run);
    await this.#redis.set(KEYS.leader(this.#options.run), this.#leader, "PX", QUEUE_LIMITS.runLifeMs);
    await this.#beat();
    while (this.#deliver(await this.#redis.lpop(answers, QUEUE_LIMITS.chunk)));

    const silence = setTimeout(() => this.#end(new Error("it does not answer")), QUEUE_LIMITS.runLifeMs);
    this.#ended.signal.addEventListener("abort", () => clearTimeout(silence));
    void this.#repeat(async () => {
      await sleep(QUEUE_LIMITS.heartbeatMs, undefined, { signal: this.#ended.signal });
      await this.#beat();
      if (!this.#ended.signal.aborted) silence.refresh();
    });
    void this.#repeat(async () => {
      this.#deliver((await this.#listener.blpop(answers, 0))?.slice(1));
      this.#deliver(await this.#listener.lpop(answers, QUEUE_LIMITS.chunk));
    });
  }

  async #repeat(step: () => Promise<void>): Promise<void> {
    try {
      while (!this.#ended.signal.aborted) await step();
    } catch (error) {
      this.#end(error);
    }
  }

  async #beat(): Promise<void> {
    const { run, model, onWorkers } = this.#options;
    const [alive, workers, failedJobs] = await Promise.all([
      this.#redis.pexpire(KEYS.leader(run), QUEUE_LIMITS.runLifeMs),
      present(this.#redis, KEYS.workers(model)),
      this.#queue.getFailed(0, QUEUE_LIMITS.failedJobs - 1),
      announce(this.#redis, KEYS.models, `${model} ${run}`, QUEUE_LIMITS.runLifeMs),
    ]);
    if (!alive) throw new Error("it no longer knows this run");
    if (workers.length !== this.#workers) onWorkers?.(workers.length);
    this.#workers = workers.length;
    const failed = failedJobs.find((job) => job?.data.leader === this.#leader);
    if (!failed) return;
    throw new WebtaxonError("job-failed", `A worker gave up: ${failed.failedReason}`, {
      value: failed.id,
      remedy: "Once that is mended, run the same command again, with --resume if it has an --output.",
    });
  }

  #deliver(answers: string[] | null | undefined): boolean {
    for (const answer of answers ?? []) {
      const [index, output] = JSON.parse(answer) as [number, Output];
      this.#waiting.get(index)?.resolve(output);
      if (!this.#waiting.delete(index)) this.#unclaimed.set(index, output);
    }
    return Boolean(answers?.length);
  }

  async #add(work: { calls: [number, Call][] } | { part: [number, Part] }, bytes: number): Promise<void> {
    this.#ended.signal.throwIfAborted();
    const { run, settings } = this.#options;
    const data: JobData<Settings, Call, Part> = { run, leader: this.#leader, settings, bytes, ...work };
    await this.#queue.add("part" in work ? "part" : "calls", data, {
      jobId: `${this.#leader}-${this.#jobs++}`,
      removeOnComplete: true,
      removeOnFail: { count: QUEUE_LIMITS.failedJobs, age: QUEUE_LIMITS.runLifeMs / 1000 },
    });
  }

  async *#readPart(key: string): AsyncGenerator<Output, void, undefined> {
    for (let read = 0; ; ) {
      const outputs = await this.#unlessEnded(() => this.#redis.lrange(key, read, read + QUEUE_LIMITS.chunk - 1));
      read += outputs.length;
      for (const output of outputs) if (output !== END_OF_PART) yield JSON.parse(output) as Output;
      if (outputs.at(-1) === END_OF_PART) break;
      if (outputs.length === 0) await sleep(QUEUE_LIMITS.pollMs);
    }
    await this.#unlessEnded(() => this.#redis.unlink(key));
  }

  /** A command waits for as long as Redis is away; the run must not. */
  #unlessEnded<T>(command: () => Promise<T>): Promise<T> {
    const { signal } = this.#ended;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const abandon = (): void => reject(signal.reason);
      signal.addEventListener("abort", abandon);
      command()
        .then(resolve, (error) => this.#end(error))
        .finally(() => signal.removeEventListener("abort", abandon));
    });
  }

  #end(cause: unknown): void {
    this.#ended.abort(
      cause instanceof WebtaxonError
        ? cause
        : new WebtaxonError("queue-lost", `Redis at ${this.#name} has failed (${messageOf(cause)}).`, {
            value: this.#name,
            remedy: "When it works again, run the same command, with --resume if it has an --output.",
          }),
    );
    for (const { reject } of this.#waiting.values()) reject(this.#ended.signal.reason);
    this.#waiting.clear();
  }
}
