import { randomUUID } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { UsageError } from "../../core/errors.js";
import { linkTarget } from "../../replace-file.js";
import { type JournalState, type RunIdentity, readJournal } from "./journal.js";

/** `resume` finishes an output. `revise` goes through it again, and some records may be replaced. */
export type RunMode = "new" | "resume" | "revise";

export interface RunPlan {
  state: JournalState;
  /** Whether the file to be written already holds records of this run. */
  continues: boolean;
  /** Whether records go to the draft, which replaces the output only when it is complete. */
  revises: boolean;
}

/** The hidden files beside an output. */
export function companionsOf(output: string): { journal: string; draft: string } {
  const beside = (path: string): string => join(dirname(path), `.${basename(path)}.webtaxon`);
  // The draft is renamed onto the file that a link leads to, which may be on another disk.
  return { journal: beside(output), draft: `${beside(linkTarget(output))}-draft` };
}

/** Decides how a run relates to the one that wrote `output` before, and refuses where rows would be lost or mixed. */
export function planRun(output: string, mode: RunMode, identity: RunIdentity, header: string): RunPlan {
  const { journal, draft } = companionsOf(output);
  const size = statSync(output, { throwIfNoEntry: false })?.size;
  // Deleting the output is how a user says "start again".
  const earlier = size === undefined ? undefined : readJournal(journal);
  const hasRows = earlier ? size! > Buffer.byteLength(header) || earlier.early.size > 0 : Boolean(size);
  const refuse = (code: string, problem: string, remedy: string): UsageError =>
    new UsageError(code, problem, { value: output, remedy });
  const startAgain = `delete ${output} to start again.`;

  if (mode === "new" && hasRows && earlier && !earlier.finished) {
    throw refuse(
      "unfinished-output",
      `${output} holds an unfinished run.`,
      `Add --resume to finish it, or ${startAgain}`,
    );
  }
  if (mode === "revise" && size === undefined) {
    throw refuse("nothing-to-retry", `There is no ${output} to retry.`, "Name the --output of the earlier run.");
  }
  const fresh = { ...identity, id: randomUUID(), finished: false, early: new Map<number, string>(), parts: [] };
  if (mode === "new" || !hasRows) return { state: fresh, continues: false, revises: false };

  if (!earlier) {
    const problem = `Cannot tell what ${output} was made from, since ${journal} is missing.`;
    throw refuse("no-journal", problem, `Put that file back, or ${startAgain}`);
  }
  const change = changeBetween(earlier, identity);
  if (change) {
    const problem = `Cannot continue ${output}: ${change.what} has changed since that run began.`;
    throw refuse(change.code, problem, `Use the same as then, choose another --output, or ${startAgain}`);
  }
  const wasRevising = !earlier.finished && existsSync(draft);
  // A new id, so that answers that a queue still holds for the first pass are not taken for new ones.
  const id = mode === "revise" && !wasRevising ? fresh.id : earlier.id;
  const revises = wasRevising || mode === "revise";
  return { state: { ...earlier, id, finished: false }, continues: wasRevising || !revises, revises };
}

export function changeBetween(then: RunIdentity, now: RunIdentity): { code: string; what: string } | undefined {
  if (then.model !== now.model) return { code: "model-changed", what: "the model" };
  const flags = Object.keys({ ...then.settings, ...now.settings });
  const flag = flags.find((name) => then.settings[name] !== now.settings[name]);
  if (flag) return { code: "options-changed", what: `--${flag}` };
  return then.input === now.input ? undefined : { code: "input-changed", what: "the input" };
}
