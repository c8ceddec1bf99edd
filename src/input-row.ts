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
