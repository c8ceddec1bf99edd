const MB = 1_000_000;

/** Characters in a line, a CSV row or a whole JSON document: room for a page at its limit, with escapes. */
export const MAX_ROW_LENGTH = 64 * MB;
/** In one line of CSV, quoted ones too: each costs far more memory than its one character. */
export const MAX_LINE_SEPARATORS = 2_000_000;
/** After a line this long, we stop looking for its end and give up on the file. */
export const MAX_SKIPPED_LENGTH = 512 * MB;
/** The headers of a WARC record, and those of the response in it. */
export const MAX_HEADER_BYTES = MB / 4;
/** Text shrinks 3 to 20 times. A compressed file past both of these is taken for a bomb. */
export const MAX_EXPANSION = 500;
export const FREE_EXPANSION_BYTES = 256 * MB;
/** What must be in memory at once: a workbook, unpacked, or a Parquet file from a pipe or from gzip. */
export const MAX_WHOLE_FILE_BYTES = 256 * MB;
/** Rows times columns, blank ones too. */
export const MAX_SHEET_CELLS = 30_000_000;
/** The pages of a Parquet file that are in hand at once, unpacked: one of each column in use, and its dictionary. */
export const MAX_PARQUET_HELD_BYTES = 128 * MB;
/** How far a WARC record may end from where its Content-Length says. */
export const WARC_LENGTH_SLACK = 64;
/** How much of a file decides its format, and how much of a table its separator, header and columns. */
export const SNIFF_BYTES = 16 * 1024;
export const SAMPLE_ROWS = 100;
export const SAMPLE_LENGTH = 4 * MB;

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / MB)} MB`;
}
