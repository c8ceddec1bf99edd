import type { TokenStatistics } from "./token-statistics.js";

const MAX_ROUNDS = 8;
/** Keeps a class that a cluster has not met from being impossible. */
const SMOOTHING = 0.01;

/** The classes on whose pages a token stands, and on how many. */
interface Spread {
  readonly classes: number[];
  readonly pages: number[];
}

/**
 * Gives each token one of at most `limit` clusters, numbered without gaps: k-means under Kullback-Leibler divergence
 * between class distributions (Dhillon, Mallela and Kumar, "A Divisive Information-Theoretic Feature Clustering
 * Algorithm for Text Classification", 2003).
 */
export function clusterTokens(statistics: TokenStatistics, limit: number): Int32Array {
  const spreads = Array.from({ length: statistics.tokenCount }, (): Spread => ({ classes: [], pages: [] }));
  statistics.forEachClass(({ classIndex, tokens, pages }) => {
    for (const token of tokens) {
      spreads[token]!.classes.push(classIndex);
      spreads[token]!.pages.push(pages[token]!);
    }
  });
  const clusterCount = Math.min(limit, spreads.length);
  let clusters = firstClusters(spreads, clusterCount);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const centres = logCentres(spreads, clusters, clusterCount, statistics.sample.classCount);
    const fits = new Float64Array(clusterCount);
    const previous = clusters;
    clusters = Int32Array.from(spreads, (spread) => nearest(spread, centres, fits));
    if (clusters.every((cluster, token) => cluster === previous[token])) break;
  }
  const numbers = new Map([...new Set(clusters)].map((cluster, number) => [cluster, number]));
  return clusters.map((cluster) => numbers.get(cluster)!);
}

/** Equal runs of the tokens, ordered by their commonest class and then by how much they favour it. */
function firstClusters(spreads: readonly Spread[], clusterCount: number): Int32Array {
  const places = spreads.map(({ classes, pages }) => {
    const most = pages.reduce((a, b) => Math.max(a, b), 0);
    return (classes[pages.indexOf(most)] ?? 0) + most / pages.reduce((a, b) => a + b, 1);
  });
  const order = [...places.keys()].sort((a, b) => places[a]! - places[b]!);
  const clusters = new Int32Array(spreads.length);
  for (const [rank, token] of order.entries()) clusters[token] = Math.floor((rank * clusterCount) / order.length);
  return clusters;
}

/** For each class, the logarithm of its probability in each cluster. */
function logCentres(
  spreads: readonly Spread[],
  clusters: Int32Array,
  clusterCount: number,
  classCount: number,
): Float64Array[] {
  const sums = Array.from({ length: classCount }, () => new Float64Array(clusterCount).fill(SMOOTHING));
  const totals = new Float64Array(clusterCount).fill(SMOOTHING * classCount);
  for (const [token, { classes, pages }] of spreads.entries()) {
    for (const [at, classIndex] of classes.entries()) {
      sums[classIndex]![clusters[token]!]! += pages[at]!;
      totals[clusters[token]!]! += pages[at]!;
    }
  }
  return sums.map((ofClass) => ofClass.map((sum, cluster) => Math.log(sum / totals[cluster]!)));
}

function nearest({ classes, pages }: Spread, centres: readonly Float64Array[], fits: Float64Array): number {
  fits.fill(0);
  for (let at = 0; at < classes.length; at++) {
    const logs = centres[classes[at]!]!;
    for (let cluster = 0; cluster < fits.length; cluster++) fits[cluster]! += pages[at]! * logs[cluster]!;
  }
  let best = 0;
  for (let cluster = 1; cluster < fits.length; cluster++) if (fits[cluster]! > fits[best]!) best = cluster;
  return best;
}
