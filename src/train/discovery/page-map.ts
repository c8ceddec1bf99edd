import { meanOf } from "../../core/learners/dense-vector.js";
import type { Random } from "../../core/learners/random.js";
import { NeighbourGraph } from "./neighbour-graph.js";

const MOST_NEIGHBOURS = 8;
const ROUNDS = 120;
/** Each pull towards a neighbour comes with this many pushes from points at random. */
const PUSHES = 3;
const LONGEST_STEP = 4;
/** How far apart groups start, by the root of the number of points. */
const FIRST_SPREAD = 0.4;

export type Place = [x: number, y: number];

/**
 * Lays unit vectors out from 0 to 1 so that neighbours lie close, by UMAP's descent (McInnes, Healy and Melville,
 * 2018). Each group starts at one spot, on the vectors' first two axes, so that it is seldom torn in two.
 */
export function mapPoints(
  points: readonly Float32Array[],
  groups: readonly (number | undefined)[],
  random: Random,
): Place[] {
  const { links } = new NeighbourGraph(points, Math.min(MOST_NEIGHBOURS, Math.floor(Math.sqrt(points.length))));
  const middles = new Map(
    Array.from(new Set(groups), (group) => [group, meanOf(points.filter((_point, at) => groups[at] === group))]),
  );
  const spread = FIRST_SPREAD * Math.sqrt(points.length);
  const places = points.map((point, at): Place => {
    const [x, y] = groups[at] === undefined ? point : middles.get(groups[at])!;
    return [spread * x! + random.next(), spread * y! + random.next()];
  });
  for (let round = 0; round < ROUNDS; round++) {
    const rate = 0.5 * (1 - round / ROUNDS);
    for (const [point, others] of links.entries()) {
      for (const other of others) {
        move(places[point]!, places[other]!, rate, pull);
        for (let push = 0; push < PUSHES; push++)
          move(places[point]!, places[random.below(places.length)]!, rate, shove);
      }
    }
  }
  return fitted(places);
}

/** Forces along the line between two points, by its squared length. */
function pull(squared: number): number {
  return -2 / (1 + squared);
}

function shove(squared: number): number {
  return 2 / ((0.01 + squared) * (1 + squared));
}

function move(place: Place, other: Place, rate: number, forceOf: (squared: number) => number): void {
  const x = place[0] - other[0];
  const y = place[1] - other[1];
  const force = forceOf(x * x + y * y);
  place[0] += rate * Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, force * x));
  place[1] += rate * Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, force * y));
}

function fitted(places: readonly Place[]): Place[] {
  const [xs, ys] = [0, 1].map((axis) => {
    const values = places.map((place) => place[axis]!);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => Math.round((1e4 * (value - least)) / (most - least)) / 1e4);
  });
  return xs!.map((x, at) => [x, ys![at]!]);
}
