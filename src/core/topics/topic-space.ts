import { dot, lengthOf, type Space, type Vector } from './space.ts';

export interface TermStatistics {
  documents: number;
  /** How many documents hold each term. */
  spread: Map<number, number>;
}

export function termStatistics(documents: readonly number[][]): TermStatistics {
  const spread = new Map<number, number>();
  for (const terms of documents)
    for (const term of new Set(terms)) spread.set(term, (spread.get(term) ?? 0) + 1);
  return { documents: documents.length, spread };
}

/** tf·idf weights, scaled to length one. A term that the collection lacks counts as rare. */
export function topicVector(terms: readonly number[], { documents, spread }: TermStatistics): Vector {
  const dimensions: number[] = [];
  const weights: number[] = [];
  for (const term of Int32Array.from(terms).sort()) {
    const idf = Math.log(documents / (spread.get(term) ?? 1));
    if (dimensions.at(-1) === term) weights[weights.length - 1] += idf;
    else {
      dimensions.push(term);
      weights.push(idf);
    }
  }
  const length = lengthOf(weights);
  return { dimensions, weights: weights.map((weight) => weight / length) };
}

/** The vector space model: the cosine of vectors from `topicVector`. */
export const topicSpace = (vectors: Vector[]): Space => ({
  vectors,
  similarity: dot,
  // The cosines of a cluster's members to its centroid add up to the length of their sum.
  cohesion: (squaredSum) => Math.sqrt(Math.max(squaredSum, 0)),
});
