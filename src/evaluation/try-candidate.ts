import type { PageOptions } from "../train/labelled-pages.js";
import { type TrainProgress, trainOnItems } from "../train/train.js";
import type { ModelOptions } from "../train/train-options.js";
import type { PageSplit } from "./held-pages.js";
import { checkLabelsMeet, judgeItems, type PageItem } from "./judge-items.js";
import { measure, tally } from "./measure.js";
import type { Outcome } from "./outcome.js";
import type { Entry } from "./rank-candidates.js";

/** Classified before the clock starts, so that the first candidate does not pay for compiling what all of them use. */
const WARM_UP_PAGES = 200;
/** Roughly how a split's time divides, for the progress bar. */
const SHARES = { reading: 0.3, fitting: 0.6, scoring: 0.1 };

interface TrialOptions extends PageOptions {
  onProgress(share: number): void;
}

/** Trains as `train` does and classifies as `classify` does, on each split in turn. */
export async function tryCandidate(
  name: string,
  modelOptions: ModelOptions,
  splits: readonly PageSplit[],
  { onProgress, ...pageOptions }: TrialOptions,
): Promise<Entry> {
  const outcomes: Outcome[] = [];
  const leftOut: string[] = [];
  const unknownLabels = new Set<string>();
  const totals = { training: 0, scoring: 0, bytes: 0 };
  const oneThread = { ...pageOptions, threads: 1 };
  for (const [done, split] of splits.entries()) {
    const [training, heldOut] = [split.training.map(itemOf), split.heldOut.map(itemOf)];
    const report = (share: number): void => onProgress((done + share) / splits.length);
    const onTraining = (progress: TrainProgress): void =>
      report(
        progress.step === "reading"
          ? (SHARES.reading * progress.rows) / training.length
          : SHARES.reading + SHARES.fitting * progress.share,
      );
    const onRow = (rows: number): void => report(1 - SHARES.scoring * (1 - rows / heldOut.length));

    const [model, trainingSeconds] = await timed(() =>
      trainOnItems(training, { ...modelOptions, ...pageOptions, onProgress: onTraining }),
    );
    await judgeItems(model, training.slice(0, WARM_UP_PAGES), oneThread);
    const [judged, scoringSeconds] = await timed(() => judgeItems(model, heldOut, { ...oneThread, onRow }));
    checkLabelsMeet(model, judged);

    for (const outcome of judged.outcomes) {
      outcomes.push({ ...outcome, page: { ...outcome.page, row: split.heldOut[outcome.page.row - 1]!.row } });
    }
    for (const reason of judged.leftOut) leftOut.push(reason);
    for (const label of judged.unknownLabels) unknownLabels.add(label);
    totals.training += trainingSeconds;
    totals.scoring += scoringSeconds;
    totals.bytes += model.toBytes().length;
  }
  return {
    name,
    outcomes,
    evaluation: {
      model: name,
      ...measure(outcomes),
      leftOut: tally(leftOut),
      unknownLabels: [...unknownLabels].sort(),
    },
    trainingSeconds: totals.training / splits.length,
    pagesPerSecond: outcomes.length / totals.scoring,
    modelBytes: Math.round(totals.bytes / splits.length),
  };
}

function itemOf({ item }: { item: PageItem }): PageItem {
  return item;
}

/** In CPU seconds, which other programs on the machine hardly change. The clock can be coarser than a short piece of work. */
async function timed<Value>(work: () => Promise<Value>): Promise<[Value, number]> {
  const before = process.cpuUsage();
  const value = await work();
  const { user, system } = process.cpuUsage(before);
  return [value, Math.max((user + system) / 1e6, 0.001)];
}
