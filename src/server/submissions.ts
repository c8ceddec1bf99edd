import { sql } from "kysely";
import { looksLikeAddress, parseAddress, urlKey } from "../core/page/address.js";
import type { Listing, Paging } from "../directory/browse.js";
import type { Directory } from "../directory/directory.js";
import { keyHash, placeOf } from "../directory/page-place.js";
import { takeNumbers } from "../directory/settings.js";
import { storableText } from "../directory/sql/query-values.js";
import type { Sql } from "../directory/tables.js";
import { HttpError, notFound, tooMany } from "./http-error.js";
import { SERVER_LIMITS } from "./limits.js";
import type { Submission, SubmissionRequest } from "./schemas/submissions.js";
import type { ServerSql, ServerTables, SubmissionRow } from "./server-tables.js";

const RETRY_MS = 3_600_000;

/** Sites that visitors proposed. Nothing is fetched or shown until the owner accepts one. */
export class Submissions {
  constructor(private readonly directory: Directory) {}

  /** The submission as it would be stored, or a 400. */
  async check({ url, topic, note }: SubmissionRequest): Promise<SubmissionRequest> {
    const address = looksLikeAddress(url) ? parseAddress(url) : undefined;
    if (!address || address.url.username || address.url.password) {
      throw new HttpError(400, "invalid-address", "That is not a site's address. Give one such as example.org.");
    }
    const [id] = await this.directory.resolveTopics(topic === undefined ? [] : [topic]);
    // A bare address stays bare, so that http and www are tried too.
    const href = address.bare
      ? address.url.href.slice("https://".length).replace(/^([^/]+)\/$/, "$1")
      : address.url.href;
    return { url: href, topic: id, note: note && storableText(note) };
  }

  /** A site that is already waiting keeps its first submission. */
  add({ url, topic, note }: SubmissionRequest): Promise<void> {
    const hash = keyHash(urlKey(url)!);
    return this.directory.write<void, ServerTables>(async (db) => {
      if (await db.selectFrom("submissions").select("id").where("url_hash", "=", hash).executeTakeFirst()) return;
      if ((await count(db)) >= SERVER_LIMITS.submissions) {
        throw tooMany("too-many-submissions", "Too many sites are waiting for review. Try again later.", RETRY_MS);
      }
      const id = await takeNumbers(db as unknown as Sql, "next_submission", 1);
      const row = { id, url_hash: hash, url, topic: topic ?? null, note: note || null, created_at: Date.now() };
      await db.insertInto("submissions").values(row).execute();
    });
  }

  /** Oldest first. */
  async list({ limit, offset }: Required<Paging>): Promise<Listing<Submission>> {
    const rows = await this.#db
      .selectFrom("submissions")
      .selectAll()
      .orderBy("id")
      .limit(limit)
      .offset(offset)
      .execute();
    return { total: await count(this.#db), items: await Promise.all(rows.map((row) => this.#submissionOf(row))) };
  }

  async get(id: number): Promise<Submission> {
    const row = await this.#db.selectFrom("submissions").selectAll().where("id", "=", id).executeTakeFirst();
    if (!row) throw notFound(`submission ${id}`);
    return this.#submissionOf(row);
  }

  async remove(id: number): Promise<void> {
    await this.directory.write<unknown, ServerTables>((db) =>
      db.deleteFrom("submissions").where("id", "=", id).execute(),
    );
  }

  async #submissionOf({ id, url, topic, note, created_at }: SubmissionRow): Promise<Submission> {
    const { correction, page, site } = (await this.directory.lookUp(url)) ?? {};
    const isFront = placeOf({ url })?.isFront;
    const filing = correction ?? (isFront ? site : page);
    // A site is listed by its front page, unless a correction of more than that page says otherwise.
    const scope = isFront && site?.basis === "correction" ? "host" : "page";
    const listed = filing?.topics.length
      ? { topics: filing.topics.map(({ id }) => id), corrected: filing.basis === "correction" }
      : undefined;
    return { id, url, topic: topic ?? undefined, note: note ?? undefined, createdAt: created_at, scope, listed };
  }

  get #db(): ServerSql {
    return this.directory.db.withTables<ServerTables>();
  }
}

async function count(db: ServerSql): Promise<number> {
  return (await db.selectFrom("submissions").select(sql<number>`count(*)`.as("total")).executeTakeFirstOrThrow()).total;
}
