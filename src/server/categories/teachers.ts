import { pathToFileURL } from "node:url";
import { LRUCache } from "lru-cache";
import type { Tinypool } from "tinypool";
import { UsageError } from "../../core/errors.js";
import { importInstalled } from "../../import-installed.js";
import { packageFile } from "../../package-file.js";
import { HttpError } from "../http-error.js";
import { CATEGORY_LIMITS } from "../limits.js";
import { storedPages } from "./set-pages.js";
import type { SetState, SetStore } from "./set-store.js";
import type { Fit, Teacher } from "./teacher.js";
import type { TeacherCall, TeacherOutcome } from "./teacher-thread.js";
import { Turns } from "./turns.js";

/** A set with what its model says. */
export type FittedSet = SetState & Fit;

/** A `Teacher`, as the main thread sees it. */
class TeacherThread {
  pages = 0;
  lastFit: FittedSet | undefined;

  private constructor(private readonly pool: Tinypool) {}

  static async start(): Promise<TeacherThread> {
    const { Tinypool } = await importInstalled<typeof import("tinypool")>("tinypool");
    const filename = pathToFileURL(packageFile("dist/server/categories/teacher-thread.js")).href;
    return new TeacherThread(new Tinypool({ filename, minThreads: 1, maxThreads: 1, execArgv: [] }));
  }

  async call<Method extends keyof Teacher>(
    method: Method,
    ...[argument]: Parameters<Teacher[Method]>
  ): Promise<Awaited<ReturnType<Teacher[Method]>>> {
    const outcome: TeacherOutcome = await this.pool.run({ method, argument } satisfies TeacherCall);
    if ("value" in outcome) return outcome.value as Awaited<ReturnType<Teacher[Method]>>;
    throw new UsageError(outcome.code, outcome.problem, { remedy: outcome.remedy });
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}

/** Keeps the sets in use in memory. Work takes turns, so that teaching never has more than one core. */
export class Teachers {
  readonly #turns = new Turns();
  readonly #threads = new LRUCache<number, TeacherThread>({
    max: CATEGORY_LIMITS.openSets,
    ttl: CATEGORY_LIMITS.idleMs,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose: (thread) => void this.#turns.take(() => thread.close()),
  });

  constructor(private readonly sets: SetStore) {}

  use<T>(id: number, work: (teacher: TeacherThread) => Promise<T>): Promise<T> {
    return this.#turns.take(async () => {
      try {
        return await work((await this.#opened(id)) ?? (await this.#open(id)));
      } catch (error) {
        // A thread that crashed is replaced by one without pages.
        if (!(error instanceof UsageError || error instanceof HttpError)) this.#threads.delete(id);
        throw error;
      }
    });
  }

  /** Of the set as it is when its turn comes, so that labels given in quick succession cost one training. */
  async fit(id: number): Promise<FittedSet> {
    const { revision } = await this.sets.startedState(id);
    const known = (await this.#opened(id))?.lastFit;
    if (known?.revision === revision) return known;
    return this.use(id, async (teacher) => {
      const state = await this.sets.startedState(id);
      if (teacher.lastFit?.revision !== state.revision)
        teacher.lastFit = { ...state, ...(await teacher.call("fit", state)) };
      return teacher.lastFit;
    });
  }

  modelFile(state: SetState): Promise<Uint8Array> {
    return this.use(state.id, (teacher) => teacher.call("modelFile", state));
  }

  forget(id: number): void {
    this.#threads.delete(id);
  }

  async close(): Promise<void> {
    await this.#turns.take(async () => this.#threads.clear());
    // Clearing has queued the closing of each thread.
    await this.#turns.take(async () => {});
  }

  /** A thread that holds a page which has since been forgotten is of no use. */
  async #opened(id: number): Promise<TeacherThread | undefined> {
    const stored = await this.sets.pageCount(id);
    const teacher = this.#threads.get(id);
    return teacher && teacher.pages <= stored ? teacher : undefined;
  }

  async #open(id: number): Promise<TeacherThread> {
    const teacher = await TeacherThread.start();
    this.#threads.set(id, teacher);
    try {
      for await (const rows of storedPages(this.sets.db, id)) teacher.pages = await teacher.call("add", rows);
    } catch (error) {
      this.#threads.delete(id);
      throw error;
    }
    return teacher;
  }
}
