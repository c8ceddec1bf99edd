import { assignFolds } from "./assign-folds.js";
import type { Targets } from "./targets.js";

const FOLDS = 5;

export interface Split {
  readonly training: readonly number[];
  readonly heldOut: readonly number[];
}

interface ValidationPlan {
  /** The rows that may be held out. */
  readonly eligible: readonly number[];
  readonly groups: readonly number[];
  readonly seed: number;
  /** Folds are used until this many rows have been held out. */
  readonly wantedRows: number;
}

/** Folds that keep each group on one side. There are none if every class has a single row. */
export function planValidation(targets: Targets, plan: ValidationPlan): Split[] {
  const byGroup = splitsOf(targets, plan, plan.groups);
  const tested = distinctOf(
    targets.labels,
    byGroup.flatMap(({ heldOut }) => heldOut),
  );
  const present = distinctOf(targets.labels, plan.eligible);
  // When most classes come from one site each, as in a single site's sections, only pages can be held out.
  const splits = tested.size > present.size / 2 ? byGroup : splitsOf(targets, plan, [...plan.groups.keys()]);
  return splitsHolding(splits, plan.wantedRows);
}

/** The first splits, until they hold out this many rows. */
export function splitsHolding(splits: readonly Split[], wantedRows: number): Split[] {
  let heldOut = 0;
  return splits.filter((split) => {
    const isNeeded = heldOut < wantedRows;
    heldOut += split.heldOut.length;
    return isNeeded;
  });
}

function splitsOf(targets: Targets, { eligible, seed }: ValidationPlan, groups: readonly number[]): Split[] {
  const foldRows = eligible.map((row) => ({ group: groups[row]!, stratum: targets.labels[row]![0]! }));
  const folds = assignFolds(foldRows, FOLDS, seed);
  const everyRow = [...groups.keys()];
  const splits = Array.from({ length: FOLDS }, (_, fold): Split => {
    const inFold = eligible.filter((_row, at) => folds[at] === fold);
    const heldGroups = new Set(inFold.map((row) => groups[row]!));
    const training = everyRow.filter((row) => !heldGroups.has(groups[row]!));
    const taught = distinctOf(targets.classes, training);
    // A row whose class the fold never saw says nothing about the final model, which will have seen it.
    const heldOut = inFold.filter((row) => targets.rightClasses(row).some((classIndex) => taught.has(classIndex)));
    return { training, heldOut: taught.size < 2 ? [] : heldOut };
  });
  return splits.filter(({ heldOut }) => heldOut.length > 0);
}

function distinctOf(byRow: readonly (readonly number[])[], rows: readonly number[]): Set<number> {
  const distinct = new Set<number>();
  rows.forEach((row) => {
    for (const value of byRow[row]!) distinct.add(value);
  });
  return distinct;
}
