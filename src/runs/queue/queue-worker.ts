import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Job, Worker } from "bullmq";
import type { Redis } from "ioredis";
import { messageOf, WebtaxonError } from "../../core/errors.js";
import { PIPELINE_LIMITS } from "../../pipeline/limits.js";
import { Wakeup } from "../../pipeline/ordering/waiting.js";
import { QUEUE_LIMITS } from "../limits.js";
import { connectRedis, type QueueConnection } from "./connect-redis.js";
import { announce, present } from "./presence.js";
import { answerCalls, answerPart, type RunHandler } from "./queue-job.js";
import { type JobData, KEYS, QUEUE_PREFIX, queueName } from "./queue-protocol.js";

interface QueueWorkerOptions<Settings, Call, Part, Output> {
  model: string;
  /** How long this worker's jobs stay its own after it has died. */
  leaseMs: number;
  /** Called for the first job of each run. */
  openRun: (settings: Settings, redis: Redis) => RunHandler<Call, Part, Output>;
  /** Whether an error lies with this machine. The worker then hands its jobs back and ends, and the run goes on. */
  isOwnFault: (error: unknown) => boolean;
  /** Hands back what has not begun, and ends. */
  signal: AbortSignal;
  log: (message: string) => void;
}

interface OpenRun<Call, Part, Output> {
  id: string;
  handler: RunHandler<Call, Part, Output>;
  stopped: AbortController;
}

/** Takes jobs from a queue until the signal aborts. Rejects if the queue's runs use another model. */
export async function workOnQueue<Settings, Call, Part, Output>(
  address: string,
  options: QueueWorkerOptions<Settings, Call, Part, Output>,
): Promise<void> {
  await new QueueWorker(await connectRedis(address), options).run();
}

/**
 * Jobs are taken by hand, by the calls that are open rather than by BullMQ's count of jobs: every batch of URLs has
 * one that takes a minute, and a fixed number of such batches would leave the worker idle.
 */
class QueueWorker<Settings, Call, Part, Output> {
  readonly #options: QueueWorkerOptions<Settings, Call, Part, Output>;
  readonly #redis: Redis;
  readonly #name: string;
  readonly #worker: Worker<JobData<Settings, Call, Part>>;
  readonly #id = randomUUID();
  /** By the token of their leader. */
  readonly #runs = new Map<string, OpenRun<Call, Part, Output>>();
  readonly #jobs = new Set<Promise<void>>();
  readonly #room = new Wakeup();
  readonly #ended = new AbortController();
  #failure: unknown;
  #openCalls = 0;
  #openBytes = 0;

  constructor({ bullmq, redis, name }: QueueConnection, options: QueueWorkerOptions<Settings, Call, Part, Output>) {
    this.#options = options;
    this.#redis = redis.on("ready", () => options.log(`Connected to ${name} again.`));
    this.#name = name;
    this.#worker = new bullmq.Worker(queueName(options.model), null, {
      connection: redis,
      prefix: QUEUE_PREFIX,
      lockDuration: options.leaseMs,
      stalledInterval: Math.ceil(options.leaseMs / 3),
      maxStalledCount: QUEUE_LIMITS.stalls,
    });
    // A lost connection is mended by the client.
    this.#worker.on("error", () => {});
  }

  async run(): Promise<void> {
    const { signal, model, log } = this.#options;
    const ended = once(this.#ended.signal, "abort");
    const end = (): void => this.#ended.abort();
    signal.addEventListener("abort", end);
    if (signal.aborted) end();
    const work = async (): Promise<void> => {
      await this.#beat();
      await this.#worker.startStalledCheckTimer();
      log(`Waiting for jobs at ${this.#name}, with model ${model}.`);
      await Promise.all([this.#keepBeating(), this.#takeJobs()]);
    };
    work().catch((error) => this.#fail(error));
    await ended;
    signal.removeEventListener("abort", end);

    await Promise.all([...this.#runs.keys()].map((leader) => this.#stopRun(leader)));
    const leave = async (): Promise<void> => {
      await Promise.all(this.#jobs);
      await this.#redis.zrem(KEYS.workers(model), this.#id);
    };
    // Leases run out by themselves, so a Redis that has gone is not waited for.
    await Promise.race([leave().catch(() => {}), sleep(PIPELINE_LIMITS.drainMs, undefined, { ref: false })]);
    const closing = this.#worker.close(true);
    this.#redis.disconnect();
    await Promise.race([closing, sleep(QUEUE_LIMITS.heartbeatMs)]);
    if (this.#failure) throw this.#failure;
  }

  #fail(error: unknown): void {
    if (!this.#ended.signal.aborted) this.#failure = error;
    this.#ended.abort();
  }

  async #keepBeating(): Promise<void> {
    for (;;) {
      await sleep(QUEUE_LIMITS.heartbeatMs, undefined, { signal: this.#ended.signal });
      await this.#beat();
    }
  }

  async #beat(): Promise<void> {
    const { model, leaseMs } = this.#options;
    const models = (await present(this.#redis, KEYS.models)).map((entry) => entry.slice(0, entry.lastIndexOf(" ")));
    if (models.length > 0 && !models.includes(model)) {
      const problem = `The run at ${this.#name} uses model ${models[0]}, and this worker has ${model}.`;
      const remedy = "Give the worker the same --model, and the same release of webtaxon.";
      throw new WebtaxonError("model-mismatch", problem, { value: model, remedy });
    }
    await announce(this.#redis, KEYS.workers(model), this.#id, leaseMs + QUEUE_LIMITS.heartbeatMs);
    for (const [leader, run] of [...this.#runs]) {
      if (!(await this.#isLed(run.id, leader))) void this.#stopRun(leader);
    }
  }

  async #isLed(run: string, leader: string): Promise<boolean> {
    return (await this.#redis.get(KEYS.leader(run))) === leader;
  }

  async #stopRun(leader: string): Promise<void> {
    const run = this.#runs.get(leader);
    this.#runs.delete(leader);
    run?.stopped.abort();
    await run?.handler.stop();
  }

  async #takeJobs(): Promise<void> {
    for (let taken = 0; !this.#ended.signal.aborted; taken++) {
      while (this.#openCalls >= QUEUE_LIMITS.workerCalls || this.#openBytes >= PIPELINE_LIMITS.heldBytes) {
        await this.#room.wait();
      }
      if (this.#ended.signal.aborted) return;
      const token = `${this.#id}:${taken}`;
      const job = await this.#worker.getNextJob(token);
      if (!job) continue;
      // Where a job's end does not reach Redis, its lock runs out and it is handed out again.
      const doing = this.#do(job, token).catch(() => {});
      this.#jobs.add(doing);
      void doing.then(() => this.#jobs.delete(doing));
    }
  }

  async #do(job: Job<JobData<Settings, Call, Part>>, token: string): Promise<void> {
    const { data } = job;
    const { leaseMs, isOwnFault, log } = this.#options;
    // An archive counts as the most calls that a worker takes, since it keeps the whole machine busy.
    let calls = "calls" in data ? data.calls.length : QUEUE_LIMITS.workerCalls;
    const settle = (count: number): void => {
      calls -= count;
      this.#openCalls -= count;
      this.#room.wake();
    };
    this.#openCalls += calls;
    this.#openBytes += data.bytes;
    const renewal = setInterval(() => job.extendLock(token, leaseMs).catch(() => {}), leaseMs / 3).unref();
    try {
      if (job.deferredFailure) throw new Error("several workers died on the same job.");
      if (await this.#isLed(data.run, data.leader)) await this.#answer(job.id!, data, () => settle(1));
      await job.moveToCompleted(null, token, false);
      await this.#redis.del(KEYS.answered(job.id!));
    } catch (error) {
      if (isOwnFault(error)) this.#fail(error);
      if (this.#ended.signal.aborted || !(await this.#isLed(data.run, data.leader))) {
        await job.moveToWait(token);
      } else {
        await job.moveToFailed(new Error(messageOf(error)), token, false);
        log(`A job failed: ${messageOf(error)}`);
      }
    } finally {
      clearInterval(renewal);
      this.#openBytes -= data.bytes;
      settle(calls);
    }
  }

  #answer(id: string, data: JobData<Settings, Call, Part>, onSettled: () => void): Promise<void> {
    this.#ended.signal.throwIfAborted();
    let run = this.#runs.get(data.leader);
    if (!run) {
      run = {
        id: data.run,
        handler: this.#options.openRun(data.settings, this.#redis),
        stopped: new AbortController(),
      };
      this.#runs.set(data.leader, run);
      this.#options.log(`Working on run ${data.run}.`);
    }
    const { handler, stopped } = run;
    if ("calls" in data) return answerCalls(this.#redis, { id, ...data }, (call) => handler.call(call), onSettled);
    const [index, part] = data.part;
    return answerPart(this.#redis, KEYS.part(data.run, index), (skip) => handler.part(part, skip), stopped.signal);
  }
}
