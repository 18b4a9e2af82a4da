import type { Random } from '../random.ts';
import { relativeDensity } from './instruments.ts';
import { sampleOf } from './sampling.ts';
import { type Space, sumOf } from './space.ts';

const SHUFFLES = 199;
/** Sums in another order differ by this much, and still tie. */
const ROUNDING = 1e-9;

/** How alike a folder's pages are under one model. */
export interface Density {
  /** The paper's relative density ρ. */
  rho: number;
  /** Their mean similarity on a scale from that of shuffled folders, 0, to that of identical pages, 1. */
  excess: number;
  /** How often a shuffled folder of the same size is as dense. */
  p: number;
}

interface Filed {
  document: number;
  category: number;
}

interface Edges {
  count: number;
  weight: number;
}

const meanOf = (edges: Edges[]): number =>
  sumOf(edges.map(({ weight }) => weight)) / (sumOf(edges.map(({ count }) => count)) || 1);

/** The edges that join different categories, among the first 0, 1, 2… members. */
function growingEdges({ vectors, similarity }: Space, members: Filed[]): Edges[] {
  let count = 0;
  let weight = 0;
  const grown = members.map(({ document, category }, last) => {
    for (let other = 0; other < last; other++) {
      if (members[other].category === category) continue;
      weight += similarity(vectors[document], vectors[members[other].document]);
      count++;
    }
    return { count, weight };
  });
  return [{ count: 0, weight: 0 }, ...grown];
}

/** Documents that each are a category of their own. */
const apart = (documents: number[]): Filed[] =>
  documents.map((document, index) => ({ document, category: -1 - index }));

/**
 * Tests each category against folders of its size that are dealt at random from all categories and the
 * loose documents. One deal serves every size. Two pages that really share a folder are not counted in a
 * deal: otherwise one very dense folder would raise the bar for all its siblings.
 */
export function testDensities(
  space: Space,
  categories: number[][],
  loose: number[],
  random: Random,
): Density[] {
  const filed = categories.flatMap((members, category) =>
    members.map((document) => ({ document, category })),
  );
  const pool = filed.concat(apart(loose));
  const largest = categories.reduce((most, { length }) => Math.max(most, length), 0);
  const deals = Array.from({ length: SHUFFLES }, () => growingEdges(space, sampleOf(pool, largest, random)));
  const chance = meanOf(deals.map((edges) => edges[largest]));

  const within = categories.map((members) => growingEdges(space, apart(members))[members.length]);
  const edgesBetween = (pool.length * (pool.length - 1)) / 2 - sumOf(within.map(({ count }) => count));
  const whole = {
    size: pool.length,
    edgeWeight: sumOf(within.map(({ weight }) => weight)) + chance * edgesBetween,
  };

  return categories.map(({ length: size }, category) => {
    const mean = meanOf([within[category]]);
    const dealt = deals.map((edges) => edges[size]).filter(({ count }) => count > 0);
    const asDense = dealt.filter(({ count, weight }) => weight / count >= mean - ROUNDING);
    return {
      rho: relativeDensity({ size, edgeWeight: within[category].weight }, whole),
      excess: (mean - chance) / Math.max(1 - chance, ROUNDING),
      p: (1 + asDense.length) / (1 + dealt.length),
    };
  });
}
