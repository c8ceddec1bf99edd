import { denseDot } from "../../core/learners/dense-vector.js";
import type { Random } from "../../core/learners/random.js";
import { groupSizes, groupSums, kMeans, type Partition } from "./k-means.js";
import { DISCOVERY_LIMITS } from "./limits.js";
import { NeighbourGraph } from "./neighbour-graph.js";

const MOST_NEIGHBOURS = 12;
const MOST_SMOOTHING_ROUNDS = 12;
/** Few points soon melt into one, so they get a round for this many. */
const POINTS_A_ROUND = 8;
/** Starts of k-means are as many as make about this many points times groups, within the bounds. */
const STARTS = { work: 300_000, least: 2, most: 10 };
/** A chosen number of groups leaves them this many points on average. */
const LEAST_MEAN_SIZE = 3;
/** Every number of groups is tried up to about 10, and then steps of this factor. */
const COUNT_STEP = 1.15;
/** Modularity alone would cut a clear subject along any crease, such as that between two languages. */
const SILHOUETTE_WEIGHT = 1.5;

/** Cuts unit vectors into groups: k-means, once each has been drawn towards its neighbours. */
export function partitionPoints(
  points: readonly Float32Array[],
  wanted: number | undefined,
  random: Random,
): Partition {
  const size = points.length;
  // More neighbours than a group has members would tie it to the next group.
  const neighbours = Math.min(
    MOST_NEIGHBOURS,
    Math.round(0.75 * Math.sqrt(size)),
    Math.floor(size / (wanted ?? 2)) - 1,
  );
  const graph = new NeighbourGraph(points, Math.max(1, neighbours));
  const smooth = graph.smoothed(points, Math.min(MOST_SMOOTHING_ROUNDS, Math.round(size / POINTS_A_ROUND)));
  const cut = (count: number, work: number): Partition =>
    kMeans(smooth, count, Math.max(STARTS.least, Math.min(STARTS.most, Math.floor(work / (size * count)))), random);
  if (wanted !== undefined) return cut(wanted, STARTS.work);

  const counts = countsToTry(Math.min(DISCOVERY_LIMITS.mostChosenGroups, Math.floor(size / LEAST_MEAN_SIZE)));
  const judged = counts.map((count) => {
    const partition = cut(count, STARTS.work / counts.length);
    const merit = graph.modularity(partition.groupOf, count) + SILHOUETTE_WEIGHT * silhouette(points, partition);
    return { partition, merit };
  });
  return judged.reduce((best, next) => (next.merit > best.merit ? next : best)).partition;
}

function countsToTry(most: number): number[] {
  const counts: number[] = [];
  for (let count = 2; count < most; count = Math.max(count + 1, Math.round(count * COUNT_STEP))) counts.push(count);
  return [...counts, most];
}

/** How much nearer points are to their own group than to the next, from -1 to 1 (Rousseeuw, 1987). */
function silhouette(points: readonly Float32Array[], { groupOf, count }: Partition): number {
  const [sums, sizes] = [groupSums(points, groupOf, count), groupSizes(groupOf, count)];
  let total = 0;
  for (const [at, point] of points.entries()) {
    const own = groupOf[at]!;
    if (sizes[own] === 1) continue;
    const gaps = sums.map((sum, group) => 1 - denseDot(point, sum) / sizes[group]!);
    const within = (gaps[own]! * sizes[own]!) / (sizes[own]! - 1);
    const beside = Math.min(...gaps.filter((_gap, group) => group !== own));
    total += (beside - within) / Math.max(beside, within, 1e-6);
  }
  return total / points.length;
}
