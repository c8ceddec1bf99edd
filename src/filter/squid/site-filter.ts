import { messageOf, UsageError } from "../../core/errors.js";
import type { Classifier } from "../../core/model/classifier.js";
import { type Address, hostKey } from "../../core/page/address.js";
import { decidingWords } from "../../directory/deciding-words.js";
import { Directory } from "../../directory/directory.js";
import { chooseModel, directoryModel } from "../../directory/directory-model.js";
import { takesBuiltInTopics } from "../../directory/lookup-results.js";
import { groundsOf, type Verdict } from "../../directory/verdict.js";
import type { FetcherOptions } from "../../net/fetch-options.js";
import { knownSites } from "../../sites/known-sites.js";
import type { AllowList } from "./allow-list.js";
import { BackgroundClassifier } from "./background-classifier.js";
import { decide, isDue, type Policy } from "./decide.js";
import { SQUID_DEFAULTS, SQUID_LIMITS } from "./limits.js";
import type { Answer } from "./protocol.js";

export interface SiteFilterOptions extends Partial<Policy> {
  db: string;
  /** As a person typed them. */
  topics?: readonly string[];
  /** A model's path. */
  model?: string;
  allowed?: AllowList;
  maxAgeDays?: number;
  /** With `false`, nothing is fetched or written. */
  fetch?: FetcherOptions | false;
  log: (message: string) => void;
}

interface Connection {
  directory: Directory;
  policy: Policy;
  /** Whether the directory has the built-in topics. */
  isBuiltIn: boolean;
  /** Whether risks are asked for, and the model that reads new sites tells them. */
  readsRisks: boolean;
  background?: BackgroundClassifier;
  /** Without fetching, it is loaded only when a page's words are first wanted. */
  model?: Promise<Classifier>;
}

const DAY_MS = 86_400_000;

/** Says from a directory whether an address is in some topics or offers some risks. It outlives a database that fails. */
export class SiteFilter {
  readonly #options: SiteFilterOptions;
  #connection: Promise<Connection>;
  #reopenAt = Number.POSITIVE_INFINITY;
  #problem: string | undefined;

  /** Rejects for a wrong call, but not for a database that is away: Squid gives up when its helpers keep exiting. */
  static async open(options: SiteFilterOptions): Promise<SiteFilter> {
    const filter = new SiteFilter(options);
    await filter.#connection.catch((error) => {
      if (error instanceof UsageError) throw error;
      filter.#failed(error);
    });
    return filter;
  }

  private constructor(options: SiteFilterOptions) {
    this.#options = options;
    this.#connection = this.#connect();
  }

  /** Never rejects. */
  async answer(address: Address | undefined): Promise<Answer> {
    if (!address) return { code: this.#options.unknown ?? "ERR", message: "not a web address" };
    if (this.#options.allowed?.includes(address.url)) {
      return { code: "ERR", message: `${hostKey(address.url)}: on the allow-list` };
    }
    let timer: NodeJS.Timeout | undefined;
    const silence = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error("The database does not answer.")), SQUID_LIMITS.answerMs);
    });
    try {
      const answer = await Promise.race([this.#lookUp(address), silence]);
      if (this.#problem !== undefined) this.#options.log("The database answers again.");
      this.#problem = undefined;
      return answer;
    } catch (error) {
      return this.#failed(error);
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    const connection = await this.#connection.catch(() => undefined);
    connection?.directory.hurry();
    await connection?.background?.close();
    await connection?.directory.close();
  }

  async #lookUp(address: Address): Promise<Answer> {
    if (performance.now() >= this.#reopenAt) this.#connection = this.#connect();
    const connection = await this.#connection;
    const { directory, policy, isBuiltIn, readsRisks, background } = connection;
    const known = (await directory.lookUp(address.url.href))!;
    const { maxAgeDays = SQUID_DEFAULTS.maxAgeDays } = this.#options;
    if (isDue(known, maxAgeDays * DAY_MS, readsRisks)) background?.request(address);
    // The host alone: the words in a path tell of one page, which may be a report or advice.
    const bundled = knownSites().about(new URL(address.url.origin));
    const answer = decide(known, policy, bundled, isBuiltIn);
    const { page } = known;
    if (page?.basis !== "page" || page.words || !answer.message.endsWith(`(${groundsOf(page)})`)) return answer;
    // The words only explain the answer, which stands without them.
    const words = await this.#wordsOf(connection, address, page).catch(() => undefined);
    return decide({ ...known, page: { ...page, words } }, policy, bundled, isBuiltIn);
  }

  /** An inner page is stored without its deciding words, since few are ever asked for. */
  async #wordsOf(connection: Connection, { url }: Address, { topics }: Verdict): Promise<string[] | undefined> {
    const { directory } = connection;
    const stored = topics.length > 0 ? await directory.page(url.href) : undefined;
    const content = stored && (await directory.content(stored.id));
    if (!content) return undefined;
    connection.model ??= chooseModel(directory, this.#options.model);
    return decidingWords(await connection.model, content, topics);
  }

  async #connect(): Promise<Connection> {
    const {
      db,
      topics = [],
      risks = [],
      fetch = {},
      minScore = SQUID_DEFAULTS.minScore,
      unknown = "ERR",
      log,
    } = this.#options;
    this.#reopenAt = Number.POSITIVE_INFINITY;
    let directory: Directory | undefined;
    try {
      directory = await Directory.open(db, { create: fetch !== false, log });
      const model = fetch && (await directoryModel(directory, this.#options.model));
      const policy = { topics: await directory.resolveTopics(topics), risks, minScore, unknown };
      const readsRisks = risks.length > 0 && model !== false && model.parts.risks !== undefined;
      if (risks.length > 0 && model && !readsRisks) {
        log(
          `The model ${model.name} tells no risks, so they come only from lists and from the topics adult and gambling.`,
        );
      }
      return {
        directory,
        policy,
        isBuiltIn: takesBuiltInTopics(await directory.taxonomy()),
        readsRisks,
        model: model ? Promise.resolve(model) : undefined,
        background: fetch && model ? await BackgroundClassifier.open(directory, model, fetch, log) : undefined,
      };
    } catch (error) {
      await directory?.close().catch(() => {});
      this.#reopenAt = performance.now() + SQUID_LIMITS.reopenMs;
      throw error;
    }
  }

  /** The details go to the administrator's log, once; a visitor may be shown the answer. */
  #failed(error: unknown): Answer {
    if (messageOf(error) !== this.#problem) this.#options.log(messageOf(error));
    this.#problem = messageOf(error);
    return { code: "BH", message: "the database has failed" };
  }
}
