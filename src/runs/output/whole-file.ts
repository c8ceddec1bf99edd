import { statSync } from "node:fs";
import { checkOutput, type OutputGuard, type OutputKind, type Pieces, replaceFile } from "../../replace-file.js";
import { openFile } from "../../sources/open-file.js";
import { writeFailure } from "./record-output.js";
import { holdsResults } from "./result-format.js";

/** In the footer of our Parquet files. */
export const CREATOR = "webtaxon";
/** The first part of our workbooks. A spreadsheet program that saves one renames it, and the file is then its user's. */
export const WORKBOOK_MARK = "docProps/webtaxon.xml";
/** Where the name of a ZIP file's first part begins. */
const ZIP_NAME_AT = 30;

/** Refuses an output that would replace anything but results. `isBegun` knows a start that is too short to tell by. */
export async function checkResultsOutput(
  path: string,
  guard: OutputGuard,
  isBegun: (start: string) => boolean = () => false,
): Promise<void> {
  const isPacked = await holdsPackedResults(path).catch(() => false);
  const kind: OutputKind = {
    name: "a file of results",
    flag: "--output",
    recognises: (start) => isPacked || holdsResults(start) || isBegun(start),
    unwritable: (file, cause) => writeFailure(file, cause, false),
  };
  await checkOutput(path, kind, guard);
}

async function holdsPackedResults(path: string): Promise<boolean> {
  const stats = statSync(path);
  if (!stats.isFile()) return false;
  const file = await openFile({ name: path, path, size: stats.size }, {});
  const { head, compressed } = file;
  await file.close();
  if (compressed) return head.length === 0 || holdsResults(head.toString());
  const start = head.toString("latin1", 0, 100);
  if (!start.startsWith("PAR1")) return start.startsWith("PK") && start.startsWith(WORKBOOK_MARK, ZIP_NAME_AT);
  const { asyncBufferFromFile, parquetMetadataAsync } = await import("hyparquet");
  return (await parquetMetadataAsync(await asyncBufferFromFile(path))).created_by === CREATOR;
}

/** The file appears when the last piece has been written. An error in `pieces` leaves what was there before. */
export async function writeWhole(path: string, pieces: Pieces): Promise<void> {
  try {
    await replaceFile(path, pieces);
  } catch (error) {
    throw error instanceof Error && "syscall" in error ? writeFailure(path, error, true) : error;
  }
}
