// The measures of Stein and Meyer zu Eissen (2006), section 2. A category is a list of documents.
import type { Random } from '../random.ts';
import { kMeans } from './k-means.ts';
import { type Space, sumOf } from './space.ts';

/** How well a clustering matches the categories: 1 when exactly. Both give a number for each document. */
export function fMeasure(categories: number[], clusters: number[]): number {
  const clusterSizes: number[] = [];
  const overlaps = new Map<number, Map<number, number>>();
  categories.forEach((category, document) => {
    const cluster = clusters[document];
    clusterSizes[cluster] = (clusterSizes[cluster] ?? 0) + 1;
    const overlap = overlaps.get(category) ?? new Map<number, number>();
    overlaps.set(category, overlap.set(cluster, (overlap.get(cluster) ?? 0) + 1));
  });
  const weighted = [...overlaps.values()].map((overlap) => {
    const size = sumOf([...overlap.values()]);
    // The harmonic mean of precision and recall, with the fractions cleared.
    return (
      size * Math.max(...[...overlap].map(([cluster, both]) => (2 * both) / (size + clusterSizes[cluster])))
    );
  });
  return sumOf(weighted) / categories.length;
}

/** The F-measure that k-means reaches under a model, with a cluster for each category. */
export function modelFit(space: Space, categories: number[][], random: Random): number {
  return fMeasure(
    categories.flatMap((members, category) => members.map(() => category)),
    kMeans(space, categories.flat(), categories.length, random),
  );
}

/** A similarity graph, as far as density needs it. */
export interface Graph {
  size: number;
  /** The similarities of all pairs, added up. */
  edgeWeight: number;
}

/** w(G): the number of nodes plus the weight of all edges. */
const weightOf = ({ size, edgeWeight }: Graph): number => size + edgeWeight;

/** ρ: above 1 when a part is denser than the whole graph, whose weight is its size to the power α. */
export function relativeDensity(part: Graph, whole: Graph): number {
  const alpha = Math.log(weightOf(whole)) / Math.log(whole.size);
  return weightOf(part) / part.size ** alpha;
}

/** τ̄, from each category's ρT − ρG: 1 when all lean the same way, 0 when they cancel out. */
export function homogeneity(leanings: number[]): number {
  return Math.abs(sumOf(leanings)) / (sumOf(leanings.map(Math.abs)) || 1);
}
