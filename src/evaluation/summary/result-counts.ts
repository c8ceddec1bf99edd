import { WebtaxonError } from "../../core/errors.js";
import { rootOf } from "../../core/model/label-tree.js";
import { siteOf } from "../../core/page/address.js";
import { hasContent, type Status } from "../../core/result.js";
import { hashText, pairHash } from "../../core/text/hash.js";
import { whole } from "../figures.js";
import { type GroupedCounts, groupedShareInterval } from "../intervals.js";
import { EVALUATION_LIMITS } from "../limits.js";
import type { CountedResult } from "./read-results.js";
import { type Summary, type SummaryLine, type SummaryTable, TABLE_NAMES, type TableName, UNKNOWN } from "./summary.js";

const LANGUAGE_NAMES = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

/**
 * Counts results in memory that does not grow with their number. An interval needs to know which rows share a site,
 * so sites are dealt into a fixed number of groups: the method of random groups (Wolter, Introduction to Variance
 * Estimation).
 */
export class ResultCounts {
  readonly #tables = byTable(() => new TableCounts());
  readonly #models = new Set<string>();

  get rows(): number {
    return this.#tables.status.all.total;
  }

  add({ status, url, topic, topicName, risks, language, kind, error, model }: CountedResult): void {
    const tables = this.#tables;
    const group = groupOf(url);
    tables.status.add(group, status);
    tables.error.add(group, error);
    tables.risk.addEach(group, risks);
    if (topic !== undefined) {
      tables.root.add(group, rootOf(topic), topicName?.split(" > ", 1)[0]);
      tables.topic.add(group, topic, topicName);
    }
    // The language of a bot wall or a parked page is not the site's.
    if (hasContent({ status: status as Status })) {
      tables.language.add(group, language ?? UNKNOWN);
      tables.kind.add(group, kind ?? UNKNOWN);
    }
    if (model !== undefined && !this.#models.has(model)) this.#models.add(copyOf(model));
    this.#checkSize();
  }

  summary(): Summary {
    const tables = byTable((name) => this.#tables[name].table());
    for (const line of tables.language.lines) line.name = languageName(line.id);
    return { rows: this.rows, models: [...this.#models].sort(), tables };
  }

  #checkSize(): void {
    const { summaryLines } = EVALUATION_LIMITS;
    const lines = TABLE_NAMES.reduce((sum, name) => sum + this.#tables[name].lines.size, this.#models.size);
    if (lines <= summaryLines) return;
    throw new WebtaxonError("input-too-large", `The tables would have more than ${whole(summaryLines)} lines.`, {
      remedy: "Count so many topics in a database, such as DuckDB.",
    });
  }
}

class Counts implements GroupedCounts {
  readonly groups = new Uint32Array(EVALUATION_LIMITS.siteGroups);
  alone = 0;
  total = 0;

  add(group: number | undefined): void {
    this.total++;
    if (group === undefined) this.alone++;
    else this.groups[group]!++;
  }
}

class TableCounts {
  readonly all = new Counts();
  readonly lines = new Map<string, { name: string | undefined; counts: Counts }>();

  /** A row without an `id` counts only towards the whole. */
  add(group: number | undefined, id: string | undefined, name?: string): void {
    this.all.add(group);
    if (id !== undefined) this.#count(group, id, name);
  }

  /** One row, which may count in several lines. */
  addEach(group: number | undefined, ids: readonly string[]): void {
    this.all.add(group);
    for (const id of ids) this.#count(group, id);
  }

  #count(group: number | undefined, id: string, name?: string): void {
    if (!this.lines.has(id)) this.lines.set(copyOf(id), { name: name && copyOf(name), counts: new Counts() });
    this.lines.get(id)!.counts.add(group);
  }

  table(): SummaryTable {
    const { all } = this;
    const lines = Array.from(this.lines, ([id, { name, counts }]): SummaryLine => {
      const interval = groupedShareInterval(counts, all);
      return { id, name, rows: counts.total, share: counts.total / all.total, interval };
    });
    return { rows: all.total, lines: lines.sort((a, b) => b.rows - a.rows || (a.id < b.id ? -1 : 1)) };
  }
}

function byTable<Value>(make: (name: TableName) => Value): Record<TableName, Value> {
  return Object.fromEntries(TABLE_NAMES.map((name) => [name, make(name)])) as Record<TableName, Value>;
}

function groupOf(url: string | undefined): number | undefined {
  const site = url === undefined ? undefined : siteOf(url);
  // Mixed again, since names that differ in one letter have hashes that are alike.
  return site === undefined ? undefined : (pairHash(hashText(site), 0) >>> 16) % EVALUATION_LIMITS.siteGroups;
}

/** A slice of a string keeps the whole alive, which here is a megabyte of the file. */
function copyOf(text: string): string {
  return structuredClone(text);
}

function languageName(code: string): string | undefined {
  return /^[a-z]{2,3}$/.test(code) ? LANGUAGE_NAMES.of(code) : undefined;
}
