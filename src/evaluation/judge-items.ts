import { WebtaxonError } from "../core/errors.js";
import type { Classifier } from "../core/model/classifier.js";
import { rootOf } from "../core/model/label-tree.js";
import type { Result } from "../core/result.js";
import { firstPass, readsNeighbours } from "../pipeline/first-pass.js";
import { rowOrder } from "../pipeline/options.js";
import { mapInOrder } from "../pipeline/ordering/map-in-order.js";
import { RowPipeline } from "../pipeline/pipeline.js";
import { PageClassifier } from "../pipeline/task-runner.js";
import type { PageItem, PageOptions } from "../train/labelled-pages.js";
import { LabelMatcher } from "./label-matcher.js";
import { type Outcome, outcomeOf } from "./outcome.js";

const TRAINED_ON = "trained-on";

interface JudgeOptions extends PageOptions {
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

/** Classifies labelled items just as `classify` would, and keeps each result beside its labels. */
export async function judgeItems(
  model: Classifier,
  items: Iterable<PageItem> | AsyncIterable<PageItem>,
  { threads, fetch = {}, maxBytes, signal, onRow }: JudgeOptions,
): Promise<Judged> {
  const matcher = new LabelMatcher(model);
  const pages = new PageClassifier(model, threads);
  // Accuracy is of forced answers; the report shows what each threshold would keep.
  const settings = { maxBytes, minScore: 0 };
  const pipeline = new RowPipeline({ modelName: model.name, pages, settings, fetch });
  const classify = async (item: PageItem): Promise<[PageItem, Result]> => [item, await pipeline.classify(item)];
  const order = { ...rowOrder(fetch || {}), signal };
  const linked = readsNeighbours(model) ? firstPass<PageItem>(items, (item) => pipeline.preview(item), order) : items;
  const outcomes: Outcome[] = [];
  const leftOut: string[] = [];
  let [rows, firstProblem]: [number, string?] = [0];
  try {
    for await (const [{ row, status, isTrainedOn }, result] of mapInOrder<PageItem, [PageItem, Result]>(
      linked,
      classify,
      order,
    )) {
      const labels = matcher.spell(row.labels ?? []);
      rows++;
      // With an error there was no page, and so nothing that the model could get wrong.
      if (result.error) leftOut.push(status ?? result.status);
      else if (labels.length === 0) leftOut.push("unlabelled");
      else if (isTrainedOn) leftOut.push(TRAINED_ON);
      else outcomes.push(outcomeOf(rows, row, labels, result));
      firstProblem ??= result.error?.message;
      onRow?.(rows, result.error?.message);
    }
  } finally {
    await Promise.all([pipeline.close(), pages.close()]);
  }
  if (outcomes.length === 0) throw nothingToScore(rows, leftOut, firstProblem);
  const labels = new Set(outcomes.flatMap((outcome) => outcome.labels));
  return { outcomes, leftOut, unknownLabels: [...labels].filter((label) => !matcher.knows(label)).sort() };
}

function nothingToScore(rows: number, leftOut: readonly string[], firstProblem: string | undefined): WebtaxonError {
  const trainedOn = leftOut.filter((reason) => reason === TRAINED_ON).length;
  if (trainedOn > 0) {
    const problem = `There is no page to score: the model was trained on ${trainedOn} of the ${rows} rows, which would flatter it.`;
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
