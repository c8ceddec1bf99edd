/** Weighted links between pages numbered from 0. Those of page `p` lie from `starts[p]` to `starts[p + 1]`. */
export interface LinkGraph {
  starts: Int32Array;
  targets: Int32Array;
  /** The share of its page's rank that a link passes on. What a page's links leave over jumps. */
  shares: Float32Array;
}

const DAMPING = 0.85;
const TOLERANCE = 1e-5;
const MAX_ROUNDS = 100;

/**
 * PageRank whose random jump lands on each page in proportion to `jumps`. With a topic's pages there, it is the
 * topic-sensitive PageRank of Haveliwala (2002). The ranks sum to 1.
 */
export function pageRank({ starts, targets, shares }: LinkGraph, jumps: Float64Array): Float64Array {
  const total = jumps.reduce((sum, jump) => sum + jump, 0);
  let ranks = jumps.map((jump) => jump / total);
  let next = new Float64Array(ranks.length);
  for (let round = 0, change = 1; round < MAX_ROUNDS && change > TOLERANCE; round++) {
    next.fill(0);
    let followed = 0;
    for (let page = 0; page < ranks.length; page++) {
      const rank = DAMPING * ranks[page]!;
      if (rank === 0) continue;
      for (let link = starts[page]!, end = starts[page + 1]!; link < end; link++) {
        const passed = rank * shares[link]!;
        next[targets[link]!]! += passed;
        followed += passed;
      }
    }
    change = 0;
    for (let page = 0; page < ranks.length; page++) {
      next[page]! += ((1 - followed) * jumps[page]!) / total;
      change += Math.abs(next[page]! - ranks[page]!);
    }
    [ranks, next] = [next, ranks];
  }
  return ranks;
}

/** The part of each page's rank that links give it. It is 0 for a page that nothing links to, ranked yet or not. */
export function rankFromLinks({ starts, targets, shares }: LinkGraph, ranks: Float64Array): Float64Array {
  const given = new Float64Array(ranks.length);
  for (let page = 0; page < ranks.length; page++) {
    for (let link = starts[page]!; link < starts[page + 1]!; link++) {
      given[targets[link]!]! += DAMPING * ranks[page]! * shares[link]!;
    }
  }
  return given;
}
