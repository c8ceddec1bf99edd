import type { SchemaElement } from "hyparquet";
import { ByteWriter, ParquetWriter } from "hyparquet-writer";
import { cellText } from "../../sources/cell.js";
import { jsonText, keptSize } from "../../sources/kept-columns.js";
import { asStored } from "../../sources/parquet-types.js";
import type { KeptColumn } from "../../sources/source.js";
import { OUTPUT_LIMITS } from "../limits.js";
import type { InputPreview } from "../run-input.js";
import { zstd } from "./compress-zstd.js";
import { type ResultColumn, type ResultColumns, repeatsIdentity, Table } from "./result-columns.js";
import type { Encoder } from "./result-format.js";
import { mixedTypes, type SurveyedColumn, surveyColumns, typeOf, type ValueType } from "./survey-input.js";
import { CREATOR } from "./whole-file.js";

const ELEMENTS: Record<Exclude<ValueType, "stored">, Omit<SchemaElement, "name">> = {
  text: { type: "BYTE_ARRAY", converted_type: "UTF8", logical_type: { type: "STRING" } },
  json: { type: "BYTE_ARRAY", converted_type: "JSON", logical_type: { type: "JSON" } },
  boolean: { type: "BOOLEAN" },
  integer: { type: "INT64" },
  long: { type: "INT64" },
  double: { type: "DOUBLE" },
  time: { type: "INT64", logical_type: { type: "TIMESTAMP", isAdjustedToUTC: false, unit: "MILLIS" } },
};

/** The writer has a release of hyparquet of its own, whose types differ a little. */
type WriterSchema = ParquetWriter["schema"];

interface ParquetColumn {
  name: string;
  schema: SchemaElement[];
  /** Only where the writer knows how the values compare. */
  statistics: boolean;
  store(cell: unknown): unknown;
}

/** Writes a row group whenever enough rows have gathered. `input` is given where its columns are kept. */
export async function parquetEncoder(
  results: ResultColumns,
  input: InputPreview | undefined,
  onDropped: (name: string) => void,
): Promise<Encoder> {
  const surveyed = input ? await surveyColumns(input) : [];
  const kept = surveyed.filter(({ first, type }) => !repeatsIdentity(first) || type !== "text");
  const table = new Table(
    results,
    kept.map(({ key }) => key),
    (key) => surveyed.some((column) => column.key === key) || onDropped(key),
  );
  const columns = table.arrange(resultColumn, (name, at) => keptColumn(name, kept[at]!));
  const schema = [{ name: "schema", num_children: columns.length }, ...columns.flatMap((column) => column.schema)];

  return async function* (rows) {
    const bytes = new ByteWriter();
    const options = { codec: "ZSTD", compressors: { ZSTD: zstd }, createdBy: CREATOR } as const;
    const writer = new ParquetWriter({ ...options, writer: bytes, schema: schema.map(asStored) as WriterSchema });
    let group: unknown[][] = [];
    let size = 0;
    const written = (): Uint8Array => {
      const piece = bytes.getBytes().slice();
      bytes.index = 0;
      return piece;
    };
    const writeGroup = async (): Promise<void> => {
      const columnData = columns.map(({ name, statistics }, at) => ({
        name,
        statistics,
        data: group.map((cells) => cells[at]),
      }));
      await writer.write({ columnData, rowGroupSize: group.length });
      [group, size] = [[], 0];
    };
    for await (const row of rows) {
      group.push(table.cellsOf(row, (column) => column).map((cell, at) => columns[at]!.store(cell)));
      size += keptSize(row.columns);
      if (size < OUTPUT_LIMITS.groupBytes && group.length < OUTPUT_LIMITS.groupRows) continue;
      await writeGroup();
      yield written();
    }
    if (group.length > 0) await writeGroup();
    writer.schema = schema as WriterSchema;
    await writer.finish();
    yield written();
  };
}

function resultColumn(name: string, { type }: ResultColumn): ParquetColumn {
  const store = (cell: unknown): unknown =>
    cell === undefined || cell === "" ? null : type === "integer" ? BigInt(cell as number) : cell;
  return {
    name,
    schema: [{ name, repetition_type: "OPTIONAL", ...ELEMENTS[type ?? "text"] }],
    statistics: true,
    store,
  };
}

function keptColumn(name: string, { key, first, type }: SurveyedColumn): ParquetColumn {
  const [top, ...rest] = type === "stored" ? first[2]!.parquet!.schema : [{ name, ...ELEMENTS[type] }];
  const store = (cell: unknown): unknown => {
    const column = cell as KeptColumn | undefined;
    const own = column && typeOf(column);
    if (!column || !own) return null;
    const [, value, about] = column;
    if (type === "stored" && own === "stored") return about!.parquet!.value;
    if (value === null) return null;
    if (type === "text") return own === "json" ? jsonText(value) : cellText(value);
    if (type === "json") return Buffer.from(jsonText(value));
    // Only a pipe can bring a type that the survey has not seen.
    if (own !== type && !(own === "integer" && (type === "long" || type === "double"))) throw mixedTypes(key);
    if (value instanceof Date) return BigInt(value.getTime());
    return type === "integer" || type === "long" ? BigInt(value as number) : value;
  };
  return { name, schema: [{ ...top, name, repetition_type: "OPTIONAL" }, ...rest], statistics: false, store };
}
