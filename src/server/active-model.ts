import type { Classifier } from "../core/model/classifier.js";
import { loadClassifier } from "../core/model/load-model.js";
import type { Directory } from "../directory/directory.js";
import { chooseModel } from "../directory/directory-model.js";
import { TaskThreads } from "../pipeline/task-threads.js";

/** A model with the threads that run it. */
export interface RunningModel {
  model: Classifier;
  runner: TaskThreads;
}

type CountedModel = RunningModel & { users: number };

/** The model in use. It follows the directory's own; work that has begun keeps the model that it began with. */
export class ActiveModel {
  #running!: CountedModel;
  /** Of the directory's own model when it was last looked at; 0 for none. */
  #version = -1;
  /** A model file given at the start outranks the models that the directory had then. */
  #outranked = 0;
  #refreshed: Promise<void> = Promise.resolve();
  /** Long work, which is told when its model is replaced. */
  readonly #watchers = new Set<{ running: RunningModel; onReplaced(): void; ended: Promise<unknown> }>();

  private constructor(
    private readonly directory: Directory,
    private readonly file: Classifier | undefined,
    private readonly threads: number,
  ) {}

  static async open(directory: Directory, path: string | undefined, threads: number): Promise<ActiveModel> {
    const active = new ActiveModel(directory, path === undefined ? undefined : await loadClassifier(path), threads);
    if (path !== undefined) active.#outranked = await active.#newestVersion();
    await active.refresh();
    return active;
  }

  get model(): Classifier {
    return this.#running.model;
  }

  get isAdapted(): boolean {
    return this.model.parts.content.topics.adjustment !== undefined;
  }

  /** Only an adaptation can be rolled back: the model before any other may have another taxonomy. */
  get canRollBack(): boolean {
    return this.#version > this.#outranked && this.isAdapted;
  }

  async use<T>(work: (running: RunningModel) => Promise<T>): Promise<T> {
    const running = this.#running;
    running.users++;
    try {
      return await work(running);
    } finally {
      if (--running.users === 0 && running !== this.#running) await running.runner.close();
    }
  }

  /** `use` for long work, which `onReplaced` must bring to an end, so that it can go on with the new model. */
  useUntilReplaced<T>(onReplaced: () => void, work: (running: RunningModel) => Promise<T>): Promise<T> {
    const done = this.use(work);
    const forget = (): boolean => this.#watchers.delete(watcher);
    const watcher = { running: this.#running, onReplaced, ended: done.then(forget, forget) };
    this.#watchers.add(watcher);
    return done;
  }

  /** Resolves once no long work has an earlier model, and so none can store that model's results. */
  async handedOver(): Promise<void> {
    await Promise.all([...this.#watchers].filter(({ running }) => running !== this.#running).map(({ ended }) => ended));
  }

  /** Takes up a model that has been kept or rolled back, here or by another process. */
  refresh(): Promise<void> {
    this.#refreshed = this.#refreshed.catch(() => {}).then(() => this.#follow());
    return this.#refreshed;
  }

  async close(): Promise<void> {
    await this.#refreshed.catch(() => {});
    await this.#running.runner.close();
  }

  async #newestVersion(): Promise<number> {
    return (await this.directory.keptModels())[0]?.version ?? 0;
  }

  async #follow(): Promise<void> {
    const version = await this.#newestVersion();
    if (version === this.#version) return;
    const model = this.file && version <= this.#outranked ? this.file : await chooseModel(this.directory);
    await this.directory.useModel(model);
    const runner = new TaskThreads(model, this.threads);
    // The first request should not be the one that waits for a thread to load the model.
    await runner.run({ row: { text: "" }, context: {} }).catch(async (error) => {
      await runner.close();
      throw error;
    });
    const old: CountedModel | undefined = this.#running;
    this.#running = { model, runner, users: 0 };
    this.#version = version;
    for (const { onReplaced } of this.#watchers) onReplaced();
    if (old?.users === 0) await old.runner.close();
  }
}
