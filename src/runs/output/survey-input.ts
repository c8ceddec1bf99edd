import { UsageError } from "../../core/errors.js";
import { isNested } from "../../sources/kept-columns.js";
import { isText } from "../../sources/parquet-types.js";
import type { KeptColumn } from "../../sources/source.js";
import type { InputPreview } from "../run-input.js";
import { keysOf } from "./result-columns.js";

/** `long` is a whole number that a double cannot hold, and `stored` a type of the input's own Parquet file. */
export type ValueType = "text" | "boolean" | "integer" | "long" | "double" | "time" | "json" | "stored";

export interface SurveyedColumn {
  /** Its name, made unique by `keysOf`. */
  key: string;
  /** Its first cell. */
  first: KeptColumn;
  type: ValueType;
}

/**
 * The columns that the input carries, each with a type that fits all of its values. A typed table names them before its
 * first row, so files are read through once beforehand. A pipe is judged by its first row.
 */
export async function surveyColumns({ sample, files }: InputPreview): Promise<SurveyedColumn[]> {
  const found = new Map<string, { first: KeptColumn; types: Set<ValueType> }>();
  const note = (columns: KeptColumn[]): void => {
    for (const [at, key] of keysOf(columns).entries()) {
      const column = columns[at]!;
      const known = found.get(key) ?? { first: column, types: new Set<ValueType>() };
      const type = typeOf(column);
      if (type) known.types.add(!files && type === "integer" ? "double" : type);
      const isStored = known.types.has("stored");
      if (isStored && (known.types.size > 1 || schemaOf(known.first) !== schemaOf(column))) throw mixedTypes(key);
      found.set(key, known);
    }
  };
  if (!files) note(columnsLike(sample?.columns));
  for (const read of files ?? []) {
    for await (const { columns } of read()) {
      note(columnsLike(columns));
      // The rest of a Parquet file or an archive has the same columns.
      if (columns?.length && columns.every(([, , about]) => about?.parquet || about?.isAlone)) break;
    }
  }
  return Array.from(found, ([key, { first, types }]) => ({ key, first, type: commonType([...types]) }));
}

/** An archive may hold both HTML and plain text, so it gets a column for each. */
function columnsLike(columns: KeptColumn[] = []): KeptColumn[] {
  return columns[0]?.[2]?.isAlone ? ["html", "text"].map((name) => [name, ""]) : columns;
}

/** Undefined for a null. */
export function typeOf([, value, about]: KeptColumn): ValueType | undefined {
  if (about?.parquet) return isText(about.parquet.schema[0]!) ? "text" : "stored";
  if (value === null) return undefined;
  if (typeof value === "boolean") return "boolean";
  if (typeof value === "number") return Number.isSafeInteger(value) ? "integer" : "double";
  if (typeof value === "bigint") return BigInt.asIntN(64, value) === value ? "long" : "text";
  return value instanceof Date ? "time" : isNested(value) ? "json" : "text";
}

function commonType(types: ValueType[]): ValueType {
  if (types.length === 1) return types[0]!;
  if (types.includes("json")) return "json";
  const other = types.length === 2 && types.includes("integer") && types.find((type) => type !== "integer");
  return other === "long" || other === "double" ? other : "text";
}

function schemaOf([, , about]: KeptColumn): string {
  return JSON.stringify(about?.parquet?.schema);
}

export function mixedTypes(key: string): UsageError {
  return new UsageError(
    "mixed-types",
    `The column ${JSON.stringify(key)} has types that one Parquet column cannot hold.`,
    {
      value: key,
      remedy: "Read from files and give each its own output with --output FOLDER/, or write JSON Lines.",
    },
  );
}
