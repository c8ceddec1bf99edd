import { UsageError } from "../core/errors.js";
import type { Model } from "../core/model/model.js";
import { checkOptions, choiceOption, countOption, type SpecsOf, SWITCH, TEXT, TEXT_LIST } from "../core/options.js";
import { PIPELINE_OPTIONS } from "../pipeline/options.js";
import { checkLookupOptions, type LookupOptions, type LookupResult } from "../sites/lookup.js";
import type { Listing, PageFilter, Paging } from "./browse.js";
import type { Scope } from "./correct.js";
import { CORRECTION_SCOPES, type Correction } from "./corrections.js";
import type { Directory } from "./directory.js";
import type { SearchAnswer, SearchOptions } from "./search/search-answer.js";
import type { SimilarAnswer, SimilarOptions } from "./similar/similar-pages.js";
import type { StoredPage } from "./stored-page.js";
import type { Site } from "./verdict.js";

export interface DirectorySearchOptions
  extends Pick<SearchOptions, "topics" | "narrow" | "language" | "limit" | "offset"> {
  /** Classifies the query. By default the directory's own model, or else the bundled one. */
  model?: Model;
}

const PAGING: SpecsOf<Paging> = { limit: countOption(1), offset: countOption(0) };
const MODEL = PIPELINE_OPTIONS.model;

/**
 * Opens a directory of classified pages: a SQLite file, or a `mysql://` or `postgres://` address. One that does not
 * exist is made, unless `create` is false.
 *
 * @example
 * const directory = await openDirectory("webtaxon.db");
 * for await (const result of classifyAll(["example.com"], { store: directory })) console.log(result.status);
 * await directory.close();
 */
export async function openDirectory(address: string, options: { create?: boolean } = {}): Promise<PageDirectory> {
  if (typeof address !== "string") {
    const remedy = 'Give a file such as "webtaxon.db", or a mysql:// or postgres:// address.';
    throw new UsageError("invalid-input", "openDirectory takes the database's address.", { value: address, remedy });
  }
  const { create } = checkOptions("openDirectory", { create: SWITCH }, options);
  // The SQL libraries load only for a program that gets here.
  const { Directory } = await import("./directory.js");
  return new PageDirectory(await Directory.open(address, { create }));
}

/** A directory as a program uses it. Topics may be given by id or by name, in any letter case. */
export class PageDirectory {
  /** What a pipeline or a crawl stores pages through. It is not for your own use. */
  readonly pageStore: Directory;
  #model: Promise<Model> | undefined;
  #closed: Promise<void> | undefined;

  constructor(directory: Directory) {
    this.pageStore = directory;
  }

  /**
   * Finds pages by their words and by the query's topic, as `webtaxon search` does.
   *
   * @example
   * const { hits } = await directory.search("lentil soup", { topics: ["food"], limit: 5 });
   */
  async search(query: string, given: DirectorySearchOptions = {}): Promise<SearchAnswer> {
    const specs = { ...PAGING, topics: TEXT_LIST, narrow: SWITCH, language: TEXT, model: MODEL };
    const options = checkOptions("search", specs, given);
    const [model, taxonomy] = await Promise.all([options.model ?? this.#ownModel(), this.pageStore.taxonomy()]);
    // A model of other topics would only mislead the search.
    return this.pageStore.search(query, { ...options, model: taxonomy.fits(model.labels) ? model : undefined });
  }

  /**
   * The pages most like a stored one, as `webtaxon similar` gives them. A host means its site's page.
   *
   * @example
   * const { hits } = await directory.similar("https://example.com/about", { otherSites: true, limit: 5 });
   */
  async similar(address: string, given: Omit<SimilarOptions, "audience"> = {}): Promise<SimilarAnswer> {
    const options = checkOptions("similar", { ...PAGING, topics: TEXT_LIST, otherSites: SWITCH }, given);
    return this.pageStore.similar(String(address), options);
  }

  /**
   * A stored page, by its address or, where it had none, its id.
   *
   * @example
   * const topics = (await directory.page("https://example.com/about"))?.result.topics;
   */
  page(address: string): Promise<StoredPage | undefined> {
    return this.pageStore.page(address);
  }

  /**
   * As the function `lookup`, with the directory's corrections, imported lists and sites before the bundled table.
   *
   * @example
   * const { topics, basis } = await directory.lookup("example.com");
   */
  async lookup(address: string | URL, options: LookupOptions = {}): Promise<LookupResult> {
    return (await this.pageStore.lookupWith(checkLookupOptions(options)))({ url: String(address ?? "") });
  }

  /**
   * Stored pages, the newest first, 20 at a time by default.
   *
   * @example
   * const { total, items } = await directory.pages({ topic: "sports", limit: 100 });
   */
  async pages(filter: PageFilter = {}): Promise<Listing<StoredPage>> {
    return this.pageStore.pages(checkOptions("pages", { ...PAGING, topic: TEXT, host: TEXT, review: SWITCH }, filter));
  }

  /**
   * A topic's sites, the surest first.
   *
   * @example
   * const hosts = (await directory.sites("gambling")).items.map((site) => site.host);
   */
  async sites(topic: string, paging: Paging = {}): Promise<Listing<Site & { pages: number }>> {
    return this.pageStore.sites(topic, checkOptions("sites", PAGING, paging));
  }

  /**
   * Gives a page its topics, which then win over every model. Unless `scope` says otherwise, a URL means one page,
   * `example.com` the site with its subdomains, and `www.example.com` that host alone.
   *
   * @example
   * await directory.correct("example.com", ["education"]);
   */
  async correct(address: string, topics: readonly string[], options: { scope?: Scope } = {}): Promise<Correction> {
    checkOptions("correct", { topics: TEXT_LIST }, { topics });
    const { pageStore } = this;
    if ((await pageStore.taxonomy()).ids.length === 0) await pageStore.useModel(await pageStore.ownModel());
    return pageStore.correct(address, topics, scopeOf("correct", options));
  }

  /**
   * Takes back an address's latest correction, and gives it; undefined if there was none.
   *
   * @example
   * await directory.undo("example.com");
   */
  async undo(address: string, options: { scope?: Scope } = {}): Promise<Correction | undefined> {
    return this.pageStore.undo(address, scopeOf("undo", options));
  }

  /**
   * Removes a page, or with `scope: "site"` all pages of its site, and says how many. Corrections stay.
   *
   * @example
   * await directory.forget("example.com", { scope: "site" });
   */
  async forget(address: string, options: { scope?: Scope } = {}): Promise<number> {
    const count = await this.pageStore.forget(address, scopeOf("forget", options));
    if (count > 0) await this.pageStore.wipeFreedSpace();
    return count;
  }

  /**
   * Waits for the writes under way, ranks the pages again if many are new, and disconnects.
   *
   * @example
   * await directory.close();
   */
  close(): Promise<void> {
    this.#closed ??= this.#close();
    return this.#closed;
  }

  async #close(): Promise<void> {
    try {
      if (this.pageStore.hasSaved) await (await import("./ranks/update-ranks.js")).updateRanksIfDue(this.pageStore);
    } finally {
      await this.pageStore.close();
    }
  }

  #ownModel(): Promise<Model> {
    this.#model ??= this.pageStore.ownModel().catch((error) => {
      this.#model = undefined;
      throw error;
    });
    return this.#model;
  }
}

function scopeOf(owner: string, options: { scope?: Scope }): Scope | undefined {
  return checkOptions(owner, { scope: choiceOption(CORRECTION_SCOPES, "") }, options).scope;
}
