import type { SchemaElement, SchemaTree } from "hyparquet";
import { isListLike, isMapLike } from "hyparquet/src/schema.js";

/*
 * A decimal, a time in nanoseconds or a UUID would change on its way through JavaScript. So a column that goes from
 * one Parquet file to another is read and written as its plain bytes and numbers, and only the footer names its type.
 */

export function isText({ converted_type, logical_type }: SchemaElement): boolean {
  return converted_type === "UTF8" || logical_type?.type === "STRING";
}

/** An element without the type that gives its stored values a meaning. Text stays text. */
export function asStored(element: SchemaElement): SchemaElement {
  const { name, type, type_length, repetition_type } = element;
  if (!type) return element;
  return { name, type, type_length, repetition_type, converted_type: isText(element) ? "UTF8" : undefined };
}

/** Whether a column's values, as they are usually read, may differ from those that are stored. */
export function isConverted({ element, children }: SchemaTree): boolean {
  const { type, converted_type, logical_type } = element;
  if (!type) return children.some(isConverted);
  if (type === "INT96" || type === "FIXED_LEN_BYTE_ARRAY") return true;
  return Boolean(converted_type ?? logical_type) && !isText(element);
}

/** The elements of a column's copy. Undefined for a shape that the writer lacks, such as a map from numbers. */
export function schemaOfCopy(tree: SchemaTree): SchemaElement[] | undefined {
  if (!isWritable(tree)) return undefined;
  const [top, ...rest] = elementsOf(tree);
  // A row that failed has no value.
  return [{ ...top!, repetition_type: "OPTIONAL" }, ...rest];
}

function isWritable(tree: SchemaTree): boolean {
  const { element, children } = tree;
  if (element.repetition_type === "REPEATED" || element.logical_type?.type === "VARIANT") return false;
  if (!isListLike(tree) && !isMapLike(tree)) return children.every(isWritable);
  const inner = children[0]!.children;
  if (inner.length === 0 || !inner.every(isWritable)) return false;
  return isListLike(tree) || (inner[0]!.element.name === "key" && isText(inner[0]!.element));
}

function elementsOf({ element, children }: SchemaTree): SchemaElement[] {
  return [copyOf(element), ...children.flatMap(elementsOf)];
}

function copyOf(element: SchemaElement): SchemaElement {
  const { type, logical_type: logical } = element;
  // Spark's obsolete times become the microseconds that it means by them.
  if (type === "INT96") {
    return { ...element, type: "INT64", logical_type: { type: "TIMESTAMP", isAdjustedToUTC: false, unit: "MICROS" } };
  }
  if (logical?.type !== "INTEGER") return element;
  // The writer garbles this logical type, so that no other reader opens the file. The older name says the same.
  const converted_type = `${logical.isSigned ? "" : "U"}INT_${logical.bitWidth}` as SchemaElement["converted_type"];
  return { ...element, converted_type, logical_type: undefined };
}
