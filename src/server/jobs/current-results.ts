import { sql } from "kysely";
import type { Classifier } from "../../core/model/classifier.js";
import type { ResultOptions } from "../../core/model/model.js";
import type { Result } from "../../core/result.js";
import { correctionsFor } from "../../directory/corrections.js";
import { type Judgement, withCorrection } from "../../directory/judgement.js";
import { keyHash, placeOf } from "../../directory/page-place.js";
import { chunks } from "../../directory/sql/query-values.js";
import type { Sql } from "../../directory/tables.js";

/** Brings a job's stored results up to date with the corrections that have been made or undone since. */
export class CurrentResults {
  private constructor(
    private readonly db: Sql,
    private readonly model: Classifier,
    private readonly asked: ResultOptions & { origin?: string },
    /** Changes whenever the corrections do; empty while there are none. */
    readonly stamp: string,
  ) {}

  static async open(
    db: Sql,
    model: Classifier,
    asked: ResultOptions & { origin?: string; model?: number },
  ): Promise<CurrentResults> {
    // Corrections name the directory's topics, which a category set's model does not answer with.
    if (asked.model !== undefined) return new CurrentResults(db, model, asked, "");
    const { count, last } = await db
      .selectFrom("corrections")
      .select([sql<number>`count(*)`.as("count"), sql<number | null>`max(id)`.as("last")])
      .executeTakeFirstOrThrow();
    return new CurrentResults(db, model, asked, last === null ? "" : `${count} ${last}`);
  }

  async of<Row extends { result: Result }>(rows: readonly Row[]): Promise<Row[]> {
    if (!this.stamp && !rows.some(({ result }) => result.corrected)) return [...rows];
    const { db, model, asked } = this;
    const places = rows.map(({ result }) => ({ ...placeOf(result, asked.origin), finalUrl: result.finalUrl }));
    const corrections = await correctionsFor(db, places);
    const undone = places.filter((_, at) => rows[at]!.result.corrected && !corrections[at]);
    const judged = await this.#judgements(undone.flatMap(({ key }) => key ?? []));
    return rows.map((row, at) => {
      const ids = corrections[at]?.topics;
      if (ids)
        return {
          ...row,
          result: withCorrection(
            row.result,
            ids.map((id) => model.topic(id, 1, asked)),
          ),
        };
      const original = judged.get(places[at]!.key ?? "");
      return original && row.result.corrected ? { ...row, result: this.#restored(row.result, original) } : row;
    });
  }

  /** A row that was corrected when it was classified has lost the model's own answer, but the directory has that. */
  async #judgements(keys: readonly string[]): Promise<Map<string, Result>> {
    const results = new Map<string, Result>();
    for (const hashes of chunks(new Set(keys.map(keyHash)))) {
      const pages = this.db.selectFrom("pages").select(["url_key", "judgement"]).where("url_hash", "in", hashes);
      for (const page of await pages.execute())
        results.set(page.url_key, (JSON.parse(page.judgement) as Judgement).result);
    }
    return results;
  }

  #restored({ corrected: _, ...result }: Result, original: Result): Result {
    if (result.status !== "ok") return { ...result, topics: [] };
    const topics = original.topics.map(({ id, score }) => this.model.topic(id, score, this.asked));
    return { ...result, status: original.status, topics };
  }
}
