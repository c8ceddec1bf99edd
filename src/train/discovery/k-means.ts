import { addDense, denseDot, setLength } from "../../core/learners/dense-vector.js";
import type { Random } from "../../core/learners/random.js";

const MOST_ROUNDS = 20;
/** Rounds end once no more than this share of the points moves. */
const SETTLED_SHARE = 0.002;
/** Each first centre is the best of this many draws. */
const DRAWS = 4;

export interface Partition {
  readonly count: number;
  /** For each point. No group is empty. */
  readonly groupOf: Int32Array;
}

/** Spherical k-means on unit vectors (Dhillon and Modha, 2001). */
export function kMeans(points: readonly Float32Array[], count: number, random: Random): Partition {
  let centres = firstCentres(points, count, random);
  let groupOf = new Int32Array(points.length).fill(-1);
  for (let round = 0, moved = points.length; round < MOST_ROUNDS && moved > SETTLED_SHARE * points.length; round++) {
    const before = groupOf;
    groupOf = Int32Array.from(points, (point) => nearestCentre(point, centres));
    fillEmptyGroups(points, centres, groupOf);
    moved = groupOf.filter((group, at) => group !== before[at]).length;
    centres = centresOf(points, groupOf, count);
  }
  return { count, groupOf };
}

/** The sum of each group's points. */
export function groupSums(points: readonly Float32Array[], groupOf: Int32Array, count: number): Float32Array[] {
  const sums = Array.from({ length: count }, () => new Float32Array(points[0]!.length));
  for (const [at, point] of points.entries()) addDense(sums[groupOf[at]!]!, point);
  return sums;
}

export function centresOf(points: readonly Float32Array[], groupOf: Int32Array, count: number): Float32Array[] {
  return groupSums(points, groupOf, count).map((sum) => setLength(sum, 1));
}

export function nearestCentre(point: Float32Array, centres: readonly Float32Array[]): number {
  let nearest = 0;
  let most = Number.NEGATIVE_INFINITY;
  for (let group = 0; group < centres.length; group++) {
    const likeness = denseDot(point, centres[group]!);
    if (likeness <= most) continue;
    nearest = group;
    most = likeness;
  }
  return nearest;
}

/** Greedy k-means++ (Arthur and Vassilvitskii, 2007): a point is drawn the likelier, the further it is from all centres. */
function firstCentres(points: readonly Float32Array[], count: number, random: Random): Float32Array[] {
  const centres: Float32Array[] = [];
  let gaps = new Float64Array(points.length).fill(2);
  while (centres.length < count) {
    const draws = Array.from({ length: centres.length === 0 ? 1 : DRAWS }, () => {
      const centre = points[drawByWeight(gaps, random)]!;
      const left = gaps.map((gap, at) => Math.min(gap, Math.max(0, 1 - denseDot(points[at]!, centre))));
      return { centre, left, total: totalOf(left) };
    });
    const best = draws.reduce((a, b) => (b.total < a.total ? b : a));
    centres.push(best.centre);
    gaps = best.left;
  }
  return centres;
}

function drawByWeight(weights: Float64Array, random: Random): number {
  let left = random.next() * totalOf(weights);
  let at = 0;
  for (; at < weights.length - 1 && left >= weights[at]!; at++) left -= weights[at]!;
  return at;
}

/** An empty group takes the worst-fitting point that leaves no other group empty. */
function fillEmptyGroups(points: readonly Float32Array[], centres: readonly Float32Array[], groupOf: Int32Array): void {
  const sizes = groupSizes(groupOf, centres.length);
  if (!sizes.includes(0)) return;
  const likenesses = points.map((point, at) => denseDot(point, centres[groupOf[at]!]!));
  for (const point of [...groupOf.keys()].sort((a, b) => likenesses[a]! - likenesses[b]!)) {
    const empty = sizes.indexOf(0);
    if (empty < 0) return;
    if (sizes[groupOf[point]!]! < 2) continue;
    sizes[groupOf[point]!]!--;
    sizes[empty] = 1;
    groupOf[point] = empty;
  }
}

export function groupSizes(groupOf: Int32Array, count: number): Int32Array {
  const sizes = new Int32Array(count);
  for (const group of groupOf) sizes[group]!++;
  return sizes;
}

function totalOf(numbers: Float64Array): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}
