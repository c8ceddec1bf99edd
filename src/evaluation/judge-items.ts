import { WebtaxonError } from "../core/errors.js";
import type { Classifier } from "../core/model/classifier.js";
import { rootOf } from "../core/model/label-tree.js";
import type { Result } from "../core/result.js";
import { mapInOrder } from "../pipeline/ordering/map-in-order.js";
import type { LoadedPage } from "../pipeline/page-loader.js";
import { openPipeline } from "../pipeline/pipeline.js";
import { PAGE_KEYS } from "../train/examples.js";
import type { PageOptions } from "../train/labelled-pages.js";
import { trainedOn } from "../train/page-keys.js";
import { LabelMatcher } from "./label-matcher.js";
import { type Outcome, outcomeOf } from "./outcome.js";

const TRAINED_ON = "trained-on";

export type PageItem = LoadedPage & { isTrainedOn?: boolean };

interface JudgeOptions extends Pick<PageOptions, "maxBytes" | "signal"> {
  /** Of the pages that the model was trained on, which are left out. */
  trainedKeys?: Float64Array | undefined;
  threads?: number | undefined;
  /** `problem` says why the latest row could not be read or fetched. */
  onRow?: (rows: number, problem: string | undefined) => void;
}

interface Judged {
  readonly outcomes: Outcome[];
  /** For each row that was left out, the reason. */
  readonly leftOut: string[];
  readonly unknownLabels: string[];
}

/** Classifies loaded pages just as `classify` would, and keeps each result beside its labels. */
export async function judgeItems(
  model: Classifier,
  items: Iterable<PageItem> | AsyncIterable<PageItem>,
  { threads, maxBytes, signal, trainedKeys, onRow }: JudgeOptions,
): Promise<Judged> {
  const matcher = new LabelMatcher(model);
  // Accuracy is of forced answers; the report shows what each threshold would keep.
  const pipeline = await openPipeline({ model, threads, maxBytes, minScore: 0, fetch: false }, {});
  const isKnown = trainedOn(trainedKeys);
  const extract = { keys: trainedKeys?.length ? PAGE_KEYS : undefined };
  const classify = async (item: PageItem): Promise<[PageItem, Result]> => {
    const { result, keys = [] } = await pipeline.visit(item, { extract });
    return [isKnown(keys) ? { ...item, isTrainedOn: true } : item, result];
  };
  const order = { ...pipeline.order, signal };
  const linked = pipeline.previewed(items, signal);
  const outcomes: Outcome[] = [];
  const leftOut: string[] = [];
  let [rows, firstProblem]: [number, string?] = [0];
  try {
    for await (const [{ row, isTrainedOn }, result] of mapInOrder<PageItem, [PageItem, Result]>(
      linked,
      classify,
      order,
    )) {
      const labels = matcher.spell(row.labels ?? []);
      rows++;
      // With an error there was no page, and so nothing that the model could get wrong.
      if (result.error) leftOut.push(result.status);
      else if (labels.length === 0) leftOut.push("unlabelled");
      else if (isTrainedOn) leftOut.push(TRAINED_ON);
      else outcomes.push(outcomeOf(rows, row, labels, result));
      firstProblem ??= result.error?.message;
      onRow?.(rows, result.error?.message);
    }
  } finally {
    await pipeline.close();
  }
  if (outcomes.length === 0) throw nothingToScore(rows, leftOut, firstProblem);
  const labels = new Set(outcomes.flatMap((outcome) => outcome.labels));
  return { outcomes, leftOut, unknownLabels: [...labels].filter((label) => !matcher.knows(label)).sort() };
}

function nothingToScore(rows: number, leftOut: readonly string[], firstProblem: string | undefined): WebtaxonError {
  const seen = leftOut.filter((reason) => reason === TRAINED_ON).length;
  if (seen > 0) {
    const problem = `There is no page to score: the model was trained on ${seen} of the ${rows} rows, which would flatter it.`;
    return new WebtaxonError("no-pages", problem, {
      remedy:
        "Give pages that it has not seen. `webtaxon inspect MODEL` shows how it did on held-out pages in training.",
    });
  }
  const unlabelled = leftOut.filter((reason) => reason === "unlabelled").length;
  const causes = `Of ${rows} rows, ${unlabelled} have no label and ${rows - unlabelled} could not be read.`;
  const problem = [
    "There is no labelled page to score.",
    rows > 0 && causes,
    firstProblem && `The first: ${firstProblem}`,
  ];
  return new WebtaxonError("no-pages", problem.filter(Boolean).join(" "), {
    remedy: "Give a folder with a folder a class, or rows with a label and with HTML, text or a live URL.",
  });
}

/** Refuses data none of whose labels the model has, which would only score 0. */
export function checkLabelsMeet(model: Classifier, { outcomes, unknownLabels }: Judged): void {
  const roots = new Set(model.labels);
  if (outcomes.some(({ labels }) => labels.some((label) => roots.has(rootOf(label))))) return;
  const some = (labels: readonly string[]): string =>
    labels
      .slice(0, 3)
      .map((label) => JSON.stringify(label))
      .join(", ");
  throw new WebtaxonError(
    "unknown-labels",
    `The data has labels such as ${some(unknownLabels)}, and the model ${model.name} only such as ${some(model.labels)}.`,
    {
      value: unknownLabels,
      remedy: "Name the right model with --model, or the right column with --label-column.",
    },
  );
}
