import { LRUCache } from "lru-cache";
import { UsageError } from "../../core/errors.js";
import { loadClassifier } from "../../core/model/load-model.js";
import { TaskThreads } from "../../pipeline/task-threads.js";
import type { ActiveModel, RunningModel } from "../active-model.js";
import { CATEGORY_LIMITS } from "../limits.js";
import type { SetState, SetStore } from "./set-store.js";
import type { Teachers } from "./teachers.js";

type Work<T> = (running: RunningModel) => Promise<T>;

/** A taught model, which stays open until it has left the cache and its last user has finished. */
interface Held {
  running: Promise<RunningModel>;
  holders: number;
}

/** Gives work the model that its `model` parameter names: a category set's, or else the directory's. */
export class ModelChoice {
  readonly #closing = new Set<Promise<void>>();
  readonly #held = new LRUCache<string, Held>({
    max: CATEGORY_LIMITS.openSets,
    ttl: CATEGORY_LIMITS.idleMs,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose: (held) => this.#release(held),
  });

  constructor(
    private readonly models: ActiveModel,
    private readonly sets: SetStore,
    private readonly teachers: Teachers,
    private readonly threads: number,
  ) {}

  /** The chosen set as it is now. A job keeps this, so that all its rows get one model, whatever is taught later. */
  async pin({ model, store }: { model?: number; store?: boolean }): Promise<SetState | undefined> {
    if (model === undefined) return undefined;
    if (!store) return this.sets.startedState(model);
    throw new UsageError("other-taxonomy", "The directory keeps only the results of its own model.", {
      value: model,
      remedy: "Leave out store or model.",
    });
  }

  async useAsked<T>(query: { model?: number; store?: boolean }, work: Work<T>): Promise<T> {
    return this.use(await this.pin(query), work);
  }

  async use<T>(pinned: SetState | undefined, work: Work<T>): Promise<T> {
    if (!pinned) return this.models.use(work);
    const key = [pinned.id, pinned.revision, pinned.name].join(" ");
    const held = this.#held.get(key) ?? { running: this.#start(pinned), holders: 1 };
    this.#held.set(key, held);
    held.holders++;
    try {
      const running = await held.running.catch((error) => {
        this.#held.delete(key);
        throw error;
      });
      return await work(running);
    } finally {
      this.#release(held);
    }
  }

  /** For long work: see `ActiveModel`. A pinned model is never replaced. */
  useUntilReplaced<T>(pinned: SetState | undefined, onReplaced: () => void, work: Work<T>): Promise<T> {
    return pinned ? this.use(pinned, work) : this.models.useUntilReplaced(onReplaced, work);
  }

  async close(): Promise<void> {
    this.#held.clear();
    await Promise.all(this.#closing);
  }

  async #start(pinned: SetState): Promise<RunningModel> {
    if ((await this.sets.pageCount(pinned.id)) === 0) {
      const remedy = "Start a new batch with another model.";
      throw new UsageError(
        "model-deleted",
        `The category set “${pinned.name}” has been deleted, or all its pages have.`,
        { remedy },
      );
    }
    const model = await loadClassifier(await this.teachers.modelFile(pinned));
    return { model, runner: new TaskThreads(model, this.threads) };
  }

  #release(held: Held): void {
    if (--held.holders > 0) return;
    const closed = held.running.then(({ runner }) => runner.close()).catch(() => {});
    this.#closing.add(closed);
    void closed.then(() => this.#closing.delete(closed));
  }
}
