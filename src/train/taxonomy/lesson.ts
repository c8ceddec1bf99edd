import { UsageError } from "../../core/errors.js";
import { Random } from "../../core/learners/random.js";
import type { Known } from "./self-trainer.js";
import type { Category } from "./taxonomy.js";

/** All that is said of some pages, which are named by their numbers. */
export interface Lesson {
  readonly categories: readonly Category[];
  /** What a person said. */
  readonly labels?: ReadonlyMap<number, string | readonly string[]>;
  /** What a machine said, such as discovery. It counts for less, is never scored, and gives way to a label. */
  readonly suggested?: ReadonlyMap<number, string>;
  /** Pages that the person passed over. They are not asked about again. */
  readonly skipped?: ReadonlySet<number>;
  /** The labelled pages were not chosen by `nextPages`, so all of them can be scored. */
  readonly scoresAllLabels?: boolean;
  readonly seed?: number;
}

/** The lesson's labels as places among `classes`. */
export function knownIn({ labels, suggested }: Lesson, classes: readonly string[], pageCount: number): Known {
  const places = new Map(classes.map((label, at) => [label, at]));
  const placeOf = (label: string, page: number): number => {
    if (!Number.isInteger(page) || page < 0 || page >= pageCount) throw new RangeError(`There is no page ${page}.`);
    if (!places.has(label)) throw unknownLabel(label, classes);
    return places.get(label)!;
  };
  const given = [...(labels ?? [])].map(
    ([page, own]) => [page, [own].flat().map((label) => placeOf(label, page))] as const,
  );
  return {
    labels: new Map(given.filter(([, own]) => own.length > 0).sort((a, b) => a[0] - b[0])),
    suggested: new Map([...(suggested ?? [])].map(([page, label]) => [page, placeOf(label, page)])),
  };
}

export function unknownLabel(label: string, classes: readonly string[]): UsageError {
  return new UsageError("unknown-label", `A page has the label "${label}", which the taxonomy lacks.`, {
    value: label,
    remedy: `Add it there, or write it as there, such as "${classes[0]}". A folder's subfolders are labels too.`,
  });
}

/** Pages drawn at random, whose labels give a fair score. Those chosen to teach are the hard ones, and would not. */
export interface Checks {
  readonly labelled: readonly number[];
  /** Those to ask about next, in order. */
  readonly waiting: readonly number[];
}

/**
 * The checks are the opening of one random order of all the pages, as far as it has been answered. A page that was
 * labelled to teach counts once the order reaches it: to pass over such pages would leave the easy ones.
 */
export function checksOf({ skipped, scoresAllLabels, seed = 0 }: Lesson, { labels }: Known, pageCount: number): Checks {
  const order = Array.from({ length: pageCount }, (_, page) => page);
  new Random(seed + 1).shuffle(order);
  const waiting = order.filter((page) => !labels.has(page) && !skipped?.has(page));
  const answered = scoresAllLabels || waiting.length === 0 ? order : order.slice(0, order.indexOf(waiting[0]!));
  return { labelled: answered.filter((page) => labels.has(page)), waiting };
}
