import { addDense, denseDot, setLength } from "../../core/learners/dense-vector.js";
import type { Partition } from "./k-means.js";

/** Below 1, a clear subject with many pages is less often cut in parts (Reichardt and Bornholdt, 2006). */
const RESOLUTION = 0.7;

/** Links each of some unit vectors to its nearest. */
export class NeighbourGraph {
  /** For each point, those that it chose and those that chose it; one that did both stands twice. */
  readonly links: readonly (readonly number[])[];

  constructor(points: readonly Float32Array[], neighbours: number) {
    const nearest = points.map(() => new Nearest(neighbours));
    for (let one = 0; one < points.length; one++) {
      for (let other = 0; other < one; other++) {
        const likeness = denseDot(points[one]!, points[other]!);
        nearest[one]!.offer(other, likeness);
        nearest[other]!.offer(one, likeness);
      }
    }
    const links = nearest.map(({ points: chosen }) => [...chosen]);
    for (const [point, { points: chosen }] of nearest.entries()) for (const other of chosen) links[other]!.push(point);
    this.links = links;
  }

  /** Moves each point to the mean of its neighbourhood, again and again: groups contract, and gaps widen. */
  smoothed(points: readonly Float32Array[], rounds: number): readonly Float32Array[] {
    let smooth = points;
    for (let round = 0; round < rounds; round++) {
      const before = smooth;
      smooth = this.links.map((others, point) => {
        const sum = before[point]!.map((value) => 2 * value);
        for (const other of others) addDense(sum, before[other]!);
        return setLength(sum, 1);
      });
    }
    return smooth;
  }

  /** The share of the links that stay inside a group, less what chance would give (Newman and Girvan, 2004). */
  modularity({ groupOf, count }: Partition): number {
    const ends = new Float64Array(count);
    let [inside, all] = [0, 0];
    for (const [point, others] of this.links.entries()) {
      inside += others.filter((other) => groupOf[other] === groupOf[point]).length;
      ends[groupOf[point]!]! += others.length;
      all += others.length;
    }
    return inside / all - RESOLUTION * ends.reduce((sum, own) => sum + (own / all) ** 2, 0);
  }
}

/** The likest points so far, in order. */
class Nearest {
  readonly points: Int32Array;
  readonly #likenesses: Float32Array;

  constructor(count: number) {
    this.points = new Int32Array(count);
    this.#likenesses = new Float32Array(count).fill(Number.NEGATIVE_INFINITY);
  }

  offer(point: number, likeness: number): void {
    const likenesses = this.#likenesses;
    let at = likenesses.length - 1;
    if (likeness <= likenesses[at]!) return;
    for (; at > 0 && likenesses[at - 1]! < likeness; at--) {
      likenesses[at] = likenesses[at - 1]!;
      this.points[at] = this.points[at - 1]!;
    }
    likenesses[at] = likeness;
    this.points[at] = point;
  }
}
