import { denseDot, meanOf } from "../../core/learners/dense-vector.js";
import type { Random } from "../../core/learners/random.js";
import { groupSizes, groupSums, kMeans, type Partition } from "./k-means.js";
import { DISCOVERY_LIMITS } from "./limits.js";
import { merges } from "./merge-groups.js";
import { NeighbourGraph } from "./neighbour-graph.js";

const MOST_NEIGHBOURS = 12;
const MOST_SMOOTHING_ROUNDS = 12;
/** Few points soon melt into one, so they get a round for this many. */
const POINTS_A_ROUND = 8;
/** k-means cuts this many groups more than are wanted, if there are the points. */
const SPARE_GROUPS = 50;
/** A chosen number of groups leaves them this many points on average. */
const LEAST_MEAN_SIZE = 3;
/** What plain meaning counts in merging, where all pages mean the same. */
const MEANING_WEIGHT = 6;
/** Modularity alone would cut a clear subject along any crease, such as that between two languages. */
const SILHOUETTE_WEIGHT = 1.5;

/** Two unit vectors for each page. */
export interface PlacedPages {
  /** Where it lies within its collection. */
  readonly points: readonly Float32Array[];
  /** What it means, whatever the other pages are. */
  readonly meanings: readonly Float32Array[];
}

/** Draws each point towards its neighbours, cuts too many groups by k-means, and merges them until they are right. */
export function partitionPoints(
  { points, meanings }: PlacedPages,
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
  const most = wanted ?? Math.min(DISCOVERY_LIMITS.mostChosenGroups, Math.floor(size / LEAST_MEAN_SIZE));
  const fine = kMeans(smooth, Math.min(most + SPARE_GROUPS, Math.floor(size / 2)), random);
  const partitions = [...merges(withMeanings(smooth, meanings), fine)].filter(({ count }) => count <= most);
  if (wanted !== undefined) return partitions[0]!;

  const judged = partitions.map((partition) => {
    return { partition, merit: graph.modularity(partition) + SILHOUETTE_WEIGHT * silhouette(points, partition) };
  });
  return judged.reduce((best, next) => (next.merit > best.merit ? next : best)).partition;
}

/**
 * In a narrow collection the parts of its subject lie as far apart as a few pages on another do. Plain meaning
 * tells the two cases apart, so it counts the more, the narrower the collection is.
 */
function withMeanings(points: readonly Float32Array[], meanings: readonly Float32Array[]): Float32Array[] {
  const middle = meanOf(meanings);
  const weight = MEANING_WEIGHT * denseDot(middle, middle);
  return points.map((point, at) => Float32Array.of(...point, ...meanings[at]!.map((value) => weight * value)));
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
