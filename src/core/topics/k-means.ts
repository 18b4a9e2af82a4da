import { type Random, shuffled } from '../random.ts';
import { dot, type Space, sumOf } from './space.ts';

const MAX_ROUNDS = 12;
/** A move must gain more than rounding can. */
const LEAST_GAIN = 1e-9;

interface Point {
  /** Where each of its dimensions begins in the table of the clusters' sums. */
  offsets: number[];
  weights: number[];
  squared: number;
}

interface Clustering {
  clusters: number[];
  cohesion: number;
}

/**
 * Hartigan's k-means: a point moves whenever that improves the whole. Lloyd's would stall at once on short
 * texts, where a point's own words make its present centroid the nearest.
 */
function cluster(space: Space, points: Point[], dimensions: number, k: number, random: Random): Clustering {
  const sums = new Float64Array(dimensions * k);
  const squaredSums = new Float64Array(k);
  const sizes = new Int32Array(k);
  const dots = new Float64Array(k);
  const clusters = points.map(() => -1);

  function shift({ offsets, weights }: Point, target: number, sign: number): void {
    sizes[target] += sign;
    for (let i = 0; i < offsets.length; i++) {
      const before = sums[offsets[i] + target];
      const after = before + sign * weights[i];
      sums[offsets[i] + target] = after;
      squaredSums[target] += after * after - before * before;
    }
  }

  function bestCluster({ offsets, weights, squared }: Point, present: number): number {
    dots.fill(0);
    for (let i = 0; i < offsets.length; i++)
      for (let target = 0; target < k; target++) dots[target] += weights[i] * sums[offsets[i] + target];
    let best = 0;
    let bestGain = -Infinity;
    for (let target = 0; target < k; target++) {
      const gain =
        space.cohesion(squaredSums[target] + 2 * dots[target] + squared, sizes[target] + 1) -
        space.cohesion(squaredSums[target], sizes[target]) +
        (target === present ? LEAST_GAIN : 0);
      if (gain <= bestGain) continue;
      best = target;
      bestGain = gain;
    }
    return best;
  }

  const order = shuffled(points.keys(), random);
  for (let round = 0, moved = true; moved && round < MAX_ROUNDS; round++) {
    moved = false;
    for (const index of order) {
      const present = clusters[index];
      if (present >= 0) shift(points[index], present, -1);
      clusters[index] = bestCluster(points[index], present);
      shift(points[index], clusters[index], 1);
      moved ||= clusters[index] !== present;
    }
  }
  return {
    clusters,
    cohesion: sumOf(Array.from(sizes, (size, at) => space.cohesion(squaredSums[at], size))),
  };
}

/** The cluster, below `k`, of each member: the best outcome of several random starts. */
export function kMeans(space: Space, members: number[], k: number, random: Random, starts = 3): number[] {
  const offsets = new Map<number, number>();
  const points = members.map((member): Point => {
    const vector = space.vectors[member];
    for (const dimension of vector.dimensions)
      if (!offsets.has(dimension)) offsets.set(dimension, offsets.size * k);
    return {
      offsets: vector.dimensions.map((dimension) => offsets.get(dimension) ?? 0),
      weights: vector.weights,
      squared: dot(vector, vector),
    };
  });
  const outcomes = Array.from({ length: starts }, () => cluster(space, points, offsets.size, k, random));
  return outcomes.reduce((best, next) => (next.cohesion > best.cohesion ? next : best)).clusters;
}
