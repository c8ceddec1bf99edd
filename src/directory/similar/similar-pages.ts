import { sql } from "kysely";
import { withoutCredentials } from "../../core/credentials.js";
import { UsageError } from "../../core/errors.js";
import { checkPaging, type Paging } from "../browse.js";
import { keyOfId } from "../correct.js";
import { DIRECTORY_LIMITS } from "../limits.js";
import { keyHash, placeOf } from "../page-place.js";
import { isInScope, type PageScope } from "../page-scope.js";
import { AUDIENCE_TABLES, type Audience, isShown } from "../public-page.js";
import { hitOf } from "../search/read-hits.js";
import type { Hit } from "../search/search-answer.js";
import { chunks } from "../sql/query-values.js";
import type { PageRow, Sql } from "../tables.js";
import { cosineOf } from "./page-vector.js";
import { idsByDistance } from "./sketches.js";

export interface SimilarOptions extends Paging {
  /** Only pages under one of these. */
  topics?: readonly string[];
  /** Leaves out the pages of the same host. */
  otherSites?: boolean;
  /** The owner by default. */
  audience?: Audience;
}

export interface SimilarHit extends Hit {
  /** The cosine of the two pages' vectors, up to 1. */
  similarity: number;
}

export interface SimilarAnswer {
  /** The page that the hits are like. */
  page: Hit;
  /** The most alike first. */
  hits: SimilarHit[];
  /** How many hits there are, whatever `limit` and `offset`. */
  total: number;
}

type Example = PageRow & { embedding: Uint8Array | null };

/** The pages with the nearest sketches, whose whole vectors are then compared. */
const COMPARED_PAGES = 1_000;
/** Just below this, four in five pairs of pages are under different roots. */
const LEAST_SIMILARITY = 0.3;

/** The stored pages that are most like the one at an address. `options.topics` must be ids. */
export async function similarPages(db: Sql, address: string, options: SimilarOptions): Promise<SimilarAnswer> {
  const { limit, offset } = checkPaging(options);
  const { audience = "owner", topics = [], otherSites = false } = options;
  const example = await exampleAt(db, address, audience);
  const alike = await pagesLike(db, example, { audience, topics }, otherSites);
  const wanted = alike.slice(offset, offset + limit);
  const ids = wanted.map(({ id }) => id);
  const rows = ids.length === 0 ? [] : await db.selectFrom("pages").selectAll().where("id", "in", ids).execute();
  const pages = new Map(rows.map((row) => [row.id, row]));
  const hits = wanted.flatMap(({ id, similarity }) =>
    pages.has(id) ? { ...hitOf(pages.get(id)!), similarity: Math.round(similarity * 1000) / 1000 } : [],
  );
  return { page: hitOf(example), hits, total: alike.length };
}

/** A host means the page that stands for its site. To visitors, a page that they may not see is not there. */
async function exampleAt(db: Sql, address: string, audience: Audience): Promise<Example> {
  const place = placeOf({ url: address });
  const key = (audience === "owner" ? await keyOfId(db, address) : undefined) ?? place?.key ?? "";
  const pages = db
    .selectFrom("pages")
    .leftJoin("page_texts", "page_id", "id")
    .selectAll("pages")
    .select("embedding")
    .where(isShown(sql`pages.id`, audience));
  const own = await pages.where("url_hash", "=", keyHash(key)).executeTakeFirst();
  const sites = db.selectFrom(AUDIENCE_TABLES[audience].sites).select("page_id");
  const ofSite = place?.isFront && !own?.embedding && pages.where("id", "in", sites.where("host", "=", place.host));
  const example = (ofSite && (await ofSite.executeTakeFirst())) || own;
  if (example) return example;
  const shown = withoutCredentials(address).slice(0, 200);
  throw new UsageError("unknown-page", `The directory has no page "${shown}".`, {
    value: shown,
    remedy: "Give the address of a page that a search finds.",
  });
}

/** The most alike first, with one of each set of copies and none of the example's own. */
async function pagesLike(
  db: Sql,
  example: Example,
  scope: PageScope,
  otherSites: boolean,
): Promise<{ id: number; similarity: number }[]> {
  if (!example.embedding) return [];
  const vector = new Int8Array(example.embedding);
  const pages = db
    .selectFrom("pages")
    .innerJoin("page_texts", "page_id", "id")
    .select(["id", "content_hash", "embedding"])
    .where(isInScope(sql`pages.id`, scope))
    .$if(otherSites && example.host !== null, (all) => all.where(sql`coalesce(host, '')`, "!=", example.host));
  const byContent = new Map<string | null, { id: number; similarity: number }>();
  for (const ids of chunks(await idsByDistance(db, vector), COMPARED_PAGES)) {
    for (const { id, content_hash, embedding } of await pages.where("id", "in", ids).orderBy("id").execute()) {
      if (!embedding || content_hash === example.content_hash || byContent.has(content_hash)) continue;
      byContent.set(content_hash, { id, similarity: cosineOf(vector, new Int8Array(embedding)) });
    }
    // Where the scope or copies have taken many of the nearest away, the next ones take their place.
    if (byContent.size >= COMPARED_PAGES / 2) break;
  }
  return [...byContent.values()]
    .filter(({ similarity }) => similarity >= LEAST_SIMILARITY)
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, DIRECTORY_LIMITS.similarPages);
}
