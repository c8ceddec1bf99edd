import { type Kysely, type RawBuilder, sql } from "kysely";
import { asBuffer } from "../core/platform.js";
import { DIRECTORY_LIMITS } from "./limits.js";
import { isInScope, type PageScope } from "./page-scope.js";
import { readSetting, writeSetting } from "./settings.js";
import type { DialectName } from "./sql/database-address.js";
import { insertRows } from "./sql/insert-rows.js";
import { chunks } from "./sql/query-values.js";
import type { Sql } from "./tables.js";

/** The tokens that a page in one of some languages must all hold. */
export interface Clause {
  tokens: string[];
  languageIds: number[];
}

export interface TextQuery {
  /** A page must meet the one for its language. */
  clauses: Clause[];
  /** Its `sequence` must hold each of these. */
  phrases: Uint8Array[];
}

/** An FTS5 row has no other column that is quick to read, so its number holds the page's language too. */
const LANGUAGE_BITS = 8;
const LANGUAGE_SLOTS = 1 << LANGUAGE_BITS;
export const LANGUAGES = "index_languages";
const POSTGRES_LENGTH_NORM = 1;

/** The languages of the indexed pages, with their numbers, from the setting `LANGUAGES`. */
export function languagesIn(setting: string | undefined): Map<string, number> {
  const codes: string[] = JSON.parse(setting ?? "[]");
  return new Map(codes.map((code, id) => [code, id]));
}

/** The database's own full-text index: the one part whose SQL differs between the three. */
export class TextIndex {
  constructor(
    private readonly db: Sql,
    private readonly dialect: DialectName,
  ) {}

  /** SQLite's index grows in pieces, and a search looks up each word in every one. */
  async compact(): Promise<void> {
    if (this.dialect === "sqlite") await sql`insert into page_index (page_index) values ('optimize')`.execute(this.db);
  }

  async add(pages: readonly { id: number; language: string; terms: string }[]): Promise<void> {
    const languages = languagesIn(await readSetting(this.db, LANGUAGES));
    const known = languages.size;
    for (const { language } of pages) if (!languages.has(language)) languages.set(language, languages.size);
    if (languages.size > known) await writeSetting(this.db, LANGUAGES, JSON.stringify([...languages.keys()]));
    const rows = pages.map(({ id, language, terms }) => {
      const languageId = languages.get(language)!;
      if (this.dialect === "sqlite") return { rowid: id * LANGUAGE_SLOTS + languageId, terms };
      const value = this.dialect === "mysql" ? terms : sql`to_tsvector('simple', ${terms})`;
      return { page_id: id, language_id: languageId, terms: value };
    });
    await insertRows(this.db as unknown as Kysely<{ page_index: object }>, "page_index", rows);
  }

  async remove(ids: readonly number[]): Promise<void> {
    if (this.dialect !== "sqlite") {
      for (const some of chunks(ids, DIRECTORY_LIMITS.statementValues)) {
        await sql`delete from page_index where page_id in (${sql.join(some)})`.execute(this.db);
      }
      return;
    }
    for (const id of ids) {
      const first = id * LANGUAGE_SLOTS;
      await sql`delete from page_index where rowid >= ${first} and rowid < ${first + LANGUAGE_SLOTS}`.execute(this.db);
    }
  }

  /** Selects the `id` of each page in a scope that meets a query, and a `score` on the database's own scale. */
  matching({ clauses, phrases }: TextQuery, scope: PageScope, isScored: boolean): RawBuilder<unknown> {
    if (clauses.length === 0) return sql`select id, 0 as score from pages where false`;
    const selects = clauses.map(({ tokens, languageIds }) => {
      const { id, language, match, score } = this.expressions(tokens);
      // As one value rather than a list, so that the statement is the same for any languages and stays prepared.
      const wanted = new Array<number>(Math.max(...languageIds) + 1).fill(0);
      for (const languageId of languageIds) wanted[languageId] = 1;
      const conditions = [
        match,
        sql`substr(${wanted.join("")}, ${language} + 1, 1) = '1'`,
        isInScope(id, scope),
        ...phrases.map((phrase) => this.holdsPhrase(id, phrase)),
      ];
      return sql`select ${id} as id, ${isScored ? score : sql`0`} as score from page_index
        where ${sql.join(conditions, sql` and `)}`;
    });
    return sql.join(selects, sql` union all `);
  }

  /** The index has no word order, which the three databases would each keep within limits of their own. */
  private holdsPhrase(id: RawBuilder<unknown>, phrase: Uint8Array): RawBuilder<unknown> {
    const bytes = asBuffer(phrase);
    const place =
      this.dialect === "postgres" ? sql`position(${bytes}::bytea in sequence)` : sql`instr(sequence, ${bytes})`;
    return sql`(select ${place} from page_texts where page_texts.page_id = ${id}) > 0`;
  }

  private expressions(tokens: string[]): Record<"id" | "language" | "match" | "score", RawBuilder<unknown>> {
    if (this.dialect === "sqlite") {
      return {
        id: sql.raw(`(page_index.rowid >> ${LANGUAGE_BITS})`),
        language: sql.raw(`(page_index.rowid & ${LANGUAGE_SLOTS - 1})`),
        match: sql`page_index match ${tokens.join(" ")}`,
        score: sql`-bm25(page_index)`,
      };
    }
    const columns = { id: sql`page_index.page_id`, language: sql`language_id` };
    if (this.dialect === "mysql") {
      const match = sql`match (terms) against (${tokens.map((token) => `+${token}`).join(" ")} in boolean mode)`;
      return { ...columns, match, score: match };
    }
    const query = sql`${tokens.join(" & ")}::tsquery`;
    const anyToken = sql`${tokens.join(" | ")}::tsquery`;
    // Ranked by any token, since the rank of all of them goes by their distance, and the terms are not in page order.
    const score = sql`ts_rank(terms, ${anyToken}, ${sql.lit(POSTGRES_LENGTH_NORM)})`;
    return { ...columns, match: sql`terms @@ ${query}`, score };
  }
}
