import type { Kysely } from "kysely";
import { withoutCredentials } from "../core/credentials.js";
import type { Surroundings } from "../core/features/links/surroundings.js";
import type { Classifier } from "../core/model/classifier.js";
import type { LinkGraph } from "../core/model/links/link-graph.js";
import type { PageCard } from "../core/model/links/page-card.js";
import { loadClassifier } from "../core/model/load-model.js";
import { hostKey } from "../core/page/address.js";
import type { Result } from "../core/result.js";
import type { InputRow } from "../core/row.js";
import { Batcher } from "../pipeline/ordering/batcher.js";
import type { Provenance } from "../pipeline/page-loader.js";
import type { PageStore } from "../pipeline/page-store.js";
import type { Extractor } from "../pipeline/page-task.js";
import type { LookupOptions, LookupResult } from "../sites/lookup.js";
import {
  countRows,
  type Listing,
  listPages,
  listSites,
  type PageFilter,
  type Paging,
  type TopicNode,
  topicTree,
} from "./browse.js";
import { addCorrection, forget, keyOfId, removeCorrection, type Scope, setHidden, targetOf } from "./correct.js";
import { type Correction, listCorrections } from "./corrections.js";
import { type HiddenSite, listHiddenSites } from "./hidden-sites.js";
import { type HostList, type ListChange, listHostLists, removeHostList, replaceHostList } from "./host-lists.js";
import { withCorrection } from "./judgement.js";
import { dropNewestModel, type KeptModel, keepModel, listKeptModels, readKeptModel } from "./kept-models.js";
import { DIRECTORY_LIMITS } from "./limits.js";
import { type LookUp, lookUp } from "./look-up.js";
import { directoryLookup } from "./lookup-results.js";
import type { PageContent } from "./page-content.js";
import { indexLinks } from "./page-links.js";
import { keyHash, placeOf } from "./page-place.js";
import { PAGE_RECORD, type PageRecord, recordOf } from "./page-record.js";
import type { Audience } from "./public-page.js";
import type { Writing } from "./put-pages.js";
import { type ModelFacts, recordModel } from "./record-model.js";
import { type PageToSave, savePages } from "./save-pages.js";
import { search } from "./search/search.js";
import type { SearchAnswer, SearchOptions } from "./search/search-answer.js";
import { readSetting } from "./settings.js";
import { type SimilarAnswer, type SimilarOptions, similarPages } from "./similar/similar-pages.js";
import { type Connections, connect } from "./sql/connect.js";
import { type DatabaseAddress, type DialectName, parseDatabaseAddress } from "./sql/database-address.js";
import { migrate, REREAD_PAGES, UPGRADED_PAGES } from "./sql/migrate.js";
import { storableText } from "./sql/query-values.js";
import { type StoredPage, storedPage, unpackContent } from "./stored-page.js";
import type { PageRow, Sql, Tables } from "./tables.js";
import { Taxonomy } from "./taxonomy.js";
import { TextIndex } from "./text-index.js";
import type { Site } from "./verdict.js";

interface OpenOptions {
  /** With `false`, a database that holds no directory is an error, as it is for a command that only reads. */
  create?: boolean;
  /** Is told why opening takes long. */
  log?: (message: string) => void;
}

/** Classified pages and their sites, in SQLite, MySQL or PostgreSQL. Topics may be given as `Taxonomy.resolve` reads them. */
export class Directory implements PageStore {
  /** The address without its credentials. */
  readonly name: string;
  readonly dialect: DialectName;
  readonly recorder: Extractor<PageRecord | undefined> = PAGE_RECORD;
  /** Whether a page has been saved since it was opened. */
  hasSaved = false;
  readonly #connections: Connections;
  readonly #models = new Map<string, Promise<void>>();
  readonly #pending = new Set<Promise<unknown>>();
  readonly #saves = new Batcher<PageToSave, PageRow>({
    send: (pages) => this.change((writing) => savePages(writing, pages)),
    sizeOf: ({ record }) => record?.content.compressed.length ?? 0,
    maxItems: DIRECTORY_LIMITS.pagesPerWrite,
    maxBytes: 4 * DIRECTORY_LIMITS.contentBytes,
    maxOpen: 1,
    lullMs: DIRECTORY_LIMITS.lullMs,
  });

  private constructor(address: DatabaseAddress, connections: Connections) {
    this.name = address.name;
    this.dialect = address.dialect;
    this.#connections = connections;
  }

  static async open(address: string, { create = true, log }: OpenOptions = {}): Promise<Directory> {
    const parsed = parseDatabaseAddress(address);
    const directory = new Directory(parsed, await connect(parsed, create));
    try {
      await migrate(directory.#connections.writer, parsed, create);
      if ((await readSetting(directory.db, UPGRADED_PAGES)) !== undefined) {
        await (await import("./upgrade-rows.js")).upgradeRows(directory);
      }
      if ((await readSetting(directory.db, REREAD_PAGES)) !== undefined) {
        log?.(`Upgrading ${directory.name}: its pages are read again, which takes a minute or two for 10,000.`);
        await (await import("./reread-pages.js")).rereadPages(directory);
      }
    } catch (error) {
      await directory.close().catch(() => {});
      throw error;
    }
    return directory;
  }

  /** Tells whether two addresses lead to one directory. */
  async id(): Promise<string> {
    return (await readSetting(this.db, "id"))!;
  }

  /** For reading; write through `write`. */
  get db(): Sql {
    return this.#connections.reader;
  }

  /** One transaction, during which no other writer runs, in any process. It must not wait for another write. */
  write<T, Extra = unknown>(work: (db: Kysely<Tables & Extra>) => Promise<T>): Promise<T> {
    const done = this.#connections.writer.transaction().execute(async (db) => {
      const lock = db.selectFrom("webtaxon").select("value").where("name", "=", "schema_version").forUpdate();
      if (this.dialect !== "sqlite") await lock.execute();
      return work(db as unknown as Kysely<Tables & Extra>);
    });
    return this.#track(done);
  }

  /** `write`, for work on pages. */
  change<T>(work: (writing: Writing) => Promise<T>): Promise<T> {
    return this.write(async (db) =>
      work({ db, taxonomy: await Taxonomy.read(db), index: new TextIndex(db, this.dialect) }),
    );
  }

  /** Records a model and its topics, or refuses one with another taxonomy. */
  useModel(model: ModelFacts): Promise<void> {
    const used = this.#models.get(model.id) ?? this.write((db) => recordModel(db, model));
    this.#models.set(model.id, used);
    used.catch(() => this.#models.delete(model.id));
    return used;
  }

  /** Only a filter's answer quotes a page's words, and for an inner page it can find them then: see `decidingWords`. */
  wantsEvidence(model: Classifier, url: string | undefined): boolean {
    const place = placeOf({ url: url === undefined ? url : String(url) });
    return place !== undefined && (place.isFront || !model.parts.content.catalogue);
  }

  /** Stores a page whole or not at all, and answers with its result as corrected. Calls made together share a commit. */
  save(
    model: ModelFacts,
    result: Result,
    page?: PageContent | PageRecord,
    provenance: Provenance = {},
  ): Promise<Result> {
    return this.#track(this.#save(model, result, page, provenance));
  }

  async surroundingsOf(card: PageCard, graph?: LinkGraph): Promise<Surroundings> {
    const { withStoredNeighbours } = await import("./stored-neighbours.js");
    await indexLinks(this);
    return withStoredNeighbours(this.db, (id) => this.content(id), card, graph);
  }

  taxonomy(): Promise<Taxonomy> {
    return Taxonomy.read(this.db);
  }

  /** The ids of topics as a person typed them. */
  async resolveTopics(typed: readonly string[]): Promise<string[]> {
    if (typed.length === 0) return [];
    const known = await this.db.selectFrom("topics").select("id").where("id", "in", typed.map(queryable)).execute();
    if (typed.every((topic) => known.some(({ id }) => id === topic))) return [...new Set(typed)];
    const taxonomy = await this.taxonomy();
    return [...new Set(typed.map((topic) => taxonomy.resolve(topic)))];
  }

  topicTree(audience: Audience = "owner"): Promise<TopicNode[]> {
    return topicTree(this.db, audience);
  }

  async counts(audience: Audience = "owner"): Promise<{ pages: number; sites: number }> {
    return { pages: await countRows(this.db, "pages", audience), sites: await countRows(this.db, "sites", audience) };
  }

  async sites(
    topic: string,
    paging: Paging = {},
    audience: Audience = "owner",
  ): Promise<Listing<Site & { pages: number }>> {
    return listSites(this.db, (await this.resolveTopics([topic]))[0]!, paging, audience);
  }

  async pages(filter: PageFilter = {}): Promise<Listing<StoredPage>> {
    const [topic] = await this.resolveTopics(filter.topic === undefined ? [] : [filter.topic]);
    const host = filter.host === undefined ? undefined : (hostKey(filter.host) ?? "");
    return listPages(this.db, { ...filter, topic, host });
  }

  /** By its address or, where it had none, its id. */
  async page(address: string): Promise<StoredPage | undefined> {
    // A file's name, such as `page.html`, also reads as a host.
    const key = (await keyOfId(this.db, address)) ?? placeOf({ url: address })?.key ?? "";
    const row = await this.db.selectFrom("pages").selectAll().where("url_hash", "=", keyHash(key)).executeTakeFirst();
    return row && storedPage(row);
  }

  /** A stored page's HTML or text, by `StoredPage.id`. */
  async content(id: number): Promise<PageContent | undefined> {
    const contents = this.db.selectFrom("page_contents").innerJoin("pages", "id", "page_id").where("id", "=", id);
    const row = await contents.selectAll("page_contents").select("judgement").executeTakeFirst();
    return row && unpackContent(row);
  }

  lookUp(address: string): Promise<LookUp | undefined> {
    return lookUp(this.db, address);
  }

  /** Gives the function that answers as `webtaxon lookup` does, with what the directory holds before the bundled table. */
  async lookupWith(options: LookupOptions): Promise<(row: InputRow) => Promise<LookupResult>> {
    return directoryLookup(this.db, await this.taxonomy(), options);
  }

  /** Takes in a list of hosts as `hostKey` writes them, in place of any list of that name. */
  async importHosts(
    name: string,
    under: { topic?: string; risk?: string },
    hosts: ReadonlySet<string>,
  ): Promise<ListChange> {
    if (under.topic !== undefined && (await this.taxonomy()).ids.length === 0)
      await this.useModel(await this.ownModel());
    const [topic = null] = await this.resolveTopics(under.topic === undefined ? [] : [under.topic]);
    return this.write((db) => replaceHostList(db, { name: queryable(name), topic, risk: under.risk ?? null }, hosts));
  }

  hostLists(): Promise<HostList[]> {
    return listHostLists(this.db);
  }

  removeHostList(name: string): Promise<boolean> {
    return this.write((db) => removeHostList(db, queryable(name)));
  }

  async search(query: string, options: SearchOptions = {}): Promise<SearchAnswer> {
    const topics = await this.resolveTopics(options.topics ?? []);
    return search(this.db, new TextIndex(this.db, this.dialect), query, { ...options, topics });
  }

  /** The pages most like a stored one, by its address or, where it had none, its id. */
  async similar(address: string, options: SimilarOptions = {}): Promise<SimilarAnswer> {
    return similarPages(this.db, address, { ...options, topics: await this.resolveTopics(options.topics ?? []) });
  }

  /** Without a `scope`, the address settles it: see `targetOf`. */
  correct(address: string, topics: readonly string[], scope?: Scope): Promise<Correction> {
    return this.change(async (writing) => addCorrection(writing, await targetOf(writing.db, address, scope), topics));
  }

  /** Takes back a correction by its id, or an address's newest one. Undefined where there was none. */
  undo(which: string | number, scope?: Scope): Promise<Correction | undefined> {
    return this.change((writing) => removeCorrection(writing, which, scope));
  }

  /** Removes a page, or all pages of a site, and says how many. Corrections stay. Follow it with `wipeFreedSpace`. */
  forget(address: string, scope: Scope = "page"): Promise<number> {
    return this.change(async (writing) => forget(writing, await targetOf(writing.db, address, scope)));
  }

  /** Rewrites a SQLite file, so that neither it nor its log holds a byte of what has been removed. */
  async wipeFreedSpace(): Promise<void> {
    if (this.dialect !== "sqlite") return;
    await this.change(({ index }) => index.compact());
    await (await import("./sql/sqlite-driver.js")).rewriteFile(this.#connections.writer, this.name);
  }

  /** Keeps a site and its subdomains from visitors, or with `false` ends that. */
  hide(address: string, isHidden = true): Promise<{ host: string; changed: boolean }> {
    return this.change(async (writing) => {
      const { target: host } = await targetOf(writing.db, address, "site");
      return { host, changed: await setHidden(writing, host, isHidden) };
    });
  }

  hiddenSites(): Promise<HiddenSite[]> {
    return listHiddenSites(this.db);
  }

  corrections(): Promise<Correction[]> {
    return listCorrections(this.db);
  }

  /** Makes a model the directory's own, which commands use where they are given none. */
  async keepModel(model: ModelFacts & { toBytes(): Uint8Array }): Promise<void> {
    await this.useModel(model);
    await this.write((db) => keepModel(db, model.id, model.toBytes()));
  }

  async ownModel(): Promise<Classifier> {
    return loadClassifier(await readKeptModel(this.db));
  }

  keptModels(): Promise<KeptModel[]> {
    return listKeptModels(this.db);
  }

  /** Drops the directory's own model in favour of the one before it. */
  rollBackModel(): Promise<KeptModel | undefined> {
    return this.write(dropNewestModel);
  }

  /** For a program that has been told to stop: from now on, a database that keeps it waiting is soon given up. */
  hurry(): void {
    this.#connections.hurry();
  }

  /** Waits for the writes under way. */
  async close(): Promise<void> {
    while (this.#pending.size > 0) await Promise.allSettled(this.#pending);
    const { reader, writer } = this.#connections;
    await Promise.all([...new Set([reader, writer])].map((db) => db.destroy()));
  }

  async #save(
    model: ModelFacts,
    given: Result,
    page: PageContent | PageRecord | undefined,
    source: Provenance,
  ): Promise<Result> {
    await this.useModel(model);
    const result = withoutPasswords(given);
    const hadCredentials = source.hadCredentials || result.url !== given.url || result.finalUrl !== given.finalUrl;
    const provenance = { ...source, hadCredentials };
    const record = page && "row" in page ? await recordOf(page, result) : page;
    const place = placeOf(result, source.origin) ?? (record && placeOf({ id: record.contentHash }));
    if (!place || (place.host === null && !record)) return result;
    const { correction } = await this.#saves.run({ place, result, record, provenance, modelId: model.id });
    this.hasSaved = true;
    return correction === null ? result : withCorrection(result, JSON.parse(correction));
  }

  #track<T>(work: Promise<T>): Promise<T> {
    const forget = (): boolean => this.#pending.delete(work);
    this.#pending.add(work);
    work.then(forget, forget);
    return work;
  }
}

function withoutPasswords(given: Result): Result {
  const result = { ...given };
  for (const field of ["id", "url", "finalUrl"] as const)
    if (given[field]) result[field] = withoutCredentials(given[field]);
  if (given.error) result.error = { ...given.error, message: withoutCredentials(given.error.message) };
  return result;
}

function queryable(text: string): string {
  return storableText(text, DIRECTORY_LIMITS.labelLength);
}
