/** One thing to classify or to learn from. A row with `html` or `text` is never fetched. */
export interface InputRow {
  id?: string | number;
  url?: string;
  /** Bytes are decoded as a browser would; a string is taken as it is. */
  html?: string | Uint8Array;
  title?: string;
  text?: string;
  /** For training and evaluation. A label is a path: `Sports/Tennis` lies under `Sports`. */
  labels?: readonly string[];
}

/** Roughly the memory that a row's content takes. */
export function contentSize(row: InputRow): number {
  return (row.html?.length ?? 0) + (row.text?.length ?? 0);
}

/** Whether a row has nothing but its address to go by. */
export function needsFetching(row: InputRow): row is InputRow & { url: string } {
  return Boolean(row.url) && (row.html ?? row.text ?? undefined) === undefined;
}
