import { addDense, denseDot, scaleDense } from "../../core/learners/dense-vector.js";
import { groupSizes, groupSums, type Partition } from "./k-means.js";

interface Group {
  /** The first groups that it is made of. */
  readonly parts: readonly number[];
  readonly size: number;
  readonly mean: Float32Array;
}

interface Pair {
  readonly one: Group;
  readonly other: Group;
  readonly cost: number;
}

/** The partition itself, and then ever coarser ones down to two groups, each time with the nearest two merged. */
export function* merges(points: readonly Float32Array[], { groupOf, count }: Partition): Generator<Partition> {
  const sizes = groupSizes(groupOf, count);
  let groups = groupSums(points, groupOf, count).map((sum, at): Group => {
    return { parts: [at], size: sizes[at]!, mean: scaleDense(sum, 1 / sizes[at]!) };
  });
  let pairs = groups.flatMap((one, at) => groups.slice(0, at).map((other) => pairOf(one, other)));
  yield { groupOf, count };
  while (groups.length > 2) {
    const nearest = pairs.reduce((best, pair) => (pair.cost < best.cost ? pair : best));
    const isLeft = (group: Group): boolean => group !== nearest.one && group !== nearest.other;
    const [left, merged] = [groups.filter(isLeft), unionOf(nearest)];
    pairs = pairs
      .filter(({ one, other }) => isLeft(one) && isLeft(other))
      .concat(left.map((one) => pairOf(one, merged)));
    groups = [...left, merged];
    const numbers = new Map(groups.flatMap(({ parts }, number) => parts.map((part) => [part, number])));
    yield { groupOf: groupOf.map((part) => numbers.get(part)!), count: groups.length };
  }
}

/** Ward's cost (1963), with the root of its factor for size: a small subject should outlast the halves of a large one. */
function pairOf(one: Group, other: Group): Pair {
  const gap = one.mean.slice();
  addDense(gap, other.mean, -1);
  return { one, other, cost: denseDot(gap, gap) * Math.sqrt((one.size * other.size) / (one.size + other.size)) };
}

function unionOf({ one, other }: Pair): Group {
  const size = one.size + other.size;
  const mean = scaleDense(one.mean.slice(), one.size / size);
  addDense(mean, other.mean, other.size / size);
  return { parts: [...one.parts, ...other.parts], size, mean };
}
