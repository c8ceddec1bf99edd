import { existsSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { UsageError } from "../../core/errors.js";
import { readJournal } from "./journal.js";
import { companionsOf, type RunMode } from "./plan-run.js";

/**
 * A packed or filtered output cannot be continued where it broke off. So its run keeps every result in a hidden file
 * of JSON Lines, which can, and a resumed run writes the output anew from that file and the input.
 */
export function prepareSpool(output: string, mode: RunMode): string {
  const spool = join(dirname(output), `.${basename(output)}.webtaxon-results`);
  const hasOutput = Boolean(statSync(output, { throwIfNoEntry: false })?.size);
  if (mode !== "new" && hasOutput && !existsSync(spool)) {
    throw new UsageError("no-journal", `Cannot continue ${output}: it had other options, or ${spool} is missing.`, {
      value: output,
      remedy: `Use the same options as then, put that file back, or delete ${output} to start again.`,
    });
  }
  // Deleting the output is how a user says "start again".
  if (!existsSync(output) && existsSync(spool) && readJournal(companionsOf(spool).journal)?.finished) rmSync(spool);
  return spool;
}
