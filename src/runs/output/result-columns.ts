import { rootOf } from "../../core/model/label-tree.js";
import type { Result } from "../../core/result.js";
import type { ResultSettings } from "../../pipeline/options.js";
import type { KeptColumn } from "../../sources/source.js";
import type { CsvValue } from "./csv-line.js";
import { bestTopic, type OutputRow } from "./result-format.js";

/** It holds text, unless it has a `type`. */
export type ResultColumn = ((result: Result) => CsvValue) & { type?: "double" | "integer" };

type Columns = Record<string, ResultColumn>;

/** Those that stand before the input's columns, and those after. */
export interface ResultColumns {
  first: Columns;
  last: Columns;
}

const list = (values: readonly string[] = []): string => [...new Set(values)].join("|");
const numeric = (type: ResultColumn["type"], get: ResultColumn): ResultColumn => Object.assign(get, { type });

/** Their order is a contract: new columns go at the end. */
const COLUMNS: Columns = {
  id: (result) => result.id,
  url: (result) => result.url,
  status: (result) => result.status,
  topic: (result) => bestTopic(result)?.id,
  score: numeric("double", (result) => bestTopic(result)?.score),
  other_topics: (result) => list(result.topics.slice(bestTopic(result) ? 1 : 0).map((topic) => topic.id)),
  kind: (result) => result.kind?.id,
  language: (result) => result.language,
  title: (result) => result.title,
  final_url: (result) => result.finalUrl,
  error: (result) => result.error?.code,
  error_message: (result) => result.error?.message,
  http_status: numeric("integer", (result) => result.httpStatus),
  topic_name: (result) => bestTopic(result)?.name,
  warnings: (result) => list(result.warnings),
  model: (result) => result.model,
};

const IAB_COLUMNS: Columns = {
  iab_v3: (result) => list(bestTopic(result)?.iab?.v3),
  iab_v1: (result) => list(bestTopic(result)?.iab?.v1),
};

const EVIDENCE_COLUMNS: Columns = { evidence: (result) => list(result.evidence?.map((word) => word.text)) };

/** They came after the first release, so they follow even the input's columns. */
const LATER_COLUMNS: Columns = {
  site_topic: (result) => result.siteTopics?.[0]?.id,
  site_score: numeric("double", (result) => result.siteTopics?.[0]?.score),
  risks: (result) => list(result.risks?.map((risk) => risk.id)),
};

/** The columns that CSV, xlsx and Parquet share. `labels` are the model's. */
export function resultColumns({ iab, explain, scores }: ResultSettings, labels: readonly string[]): ResultColumns {
  const roots = scores ? labels.filter((label) => label === rootOf(label)) : [];
  const ofRoots = roots.map((root) => [`score_${root}`, numeric("double", (result) => result.scores?.[root])]);
  return {
    first: { ...COLUMNS, ...(iab && IAB_COLUMNS), ...(explain && EVIDENCE_COLUMNS), ...Object.fromEntries(ofRoots) },
    last: LATER_COLUMNS,
  };
}

/** The result's columns and the input's, side by side. */
export class Table {
  readonly names: string[];
  readonly #first: [string, ResultColumn][];
  readonly #last: [string, ResultColumn][];
  readonly #keys: readonly string[];
  readonly #keptNames: string[];
  readonly #seen: Set<string>;
  readonly #onDropped: ((name: string) => void) | undefined;

  /** `carried` names the input's columns. `onDropped` is told once of each other column that a row has. */
  constructor({ first, last }: ResultColumns, carried: readonly string[], onDropped?: (name: string) => void) {
    this.#first = Object.entries(first);
    this.#last = Object.entries(last);
    this.#keys = numbered(carried);
    this.#keptNames = freeNames(this.#keys, Object.keys({ ...first, ...last }));
    this.#seen = new Set(this.#keys);
    this.#onDropped = onDropped;
    this.names = this.arrange(String, String);
  }

  /** One value for each column, in order. `at` counts the input's columns. */
  arrange<Value>(
    ofResult: (name: string, column: ResultColumn) => Value,
    ofInput: (name: string, at: number) => Value,
  ): Value[] {
    const own = ([name, column]: [string, ResultColumn]): Value => ofResult(name, column);
    return [...this.#first.map(own), ...this.#keptNames.map(ofInput), ...this.#last.map(own)];
  }

  cellsOf<Kept>({ result, columns = [] }: OutputRow, read: (column: KeptColumn) => Kept): (Kept | CsvValue)[] {
    const given = new Map(keysOf(columns).map((key, at) => [key, columns[at]!]));
    for (const key of given.keys()) {
      if (!this.#seen.has(key)) this.#onDropped?.(key);
      this.#seen.add(key);
    }
    return this.arrange<Kept | CsvValue>(
      (_, get) => get(result),
      (_, at) => {
        const column = given.get(this.#keys[at]!);
        return column && read(column);
      },
    );
  }
}

/** Whether the result's own `id` or `url` has this column's name and content. */
export function repeatsIdentity([name, , about]: KeptColumn): boolean {
  return name === about?.role && (name === "id" || name === "url");
}

export function keysOf(columns: readonly KeptColumn[]): string[] {
  return numbered(columns.map(([name]) => name));
}

/** Tells columns of one name apart: `note`, `note_2`. */
function numbered(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return names.map((name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count > 1 ? `${name}_${count}` : name;
  });
}

/** A name that is taken, in any letter case, gets the prefix `input_`. */
export function freeNames(wanted: readonly string[], reserved: readonly string[]): string[] {
  const taken = new Set(reserved.map((name) => name.toLowerCase()));
  return wanted.map((key) => {
    let name = key;
    while (taken.has(name.toLowerCase())) name = `input_${name}`;
    taken.add(name.toLowerCase());
    return name;
  });
}
