import type { Verdict } from '../model/verdict.ts';
import type { Space, Vector } from './space.ts';

function distance({ weights: a }: Vector, { weights: b }: Vector): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] - b[i]) ** 2;
  return Math.sqrt(sum);
}

/** The genre model over any features, a row of the same length for each document: e^(−distance). */
export function genreSpace(rows: number[][]): Space {
  const dimensions = rows[0]?.map((_, index) => index) ?? [];
  return {
    vectors: rows.map((weights) => ({ dimensions, weights })),
    similarity: (a, b) => Math.exp(-distance(a, b)),
    // Squared distances to the centroids are least where this is greatest.
    cohesion: (squaredSum, size) => (size > 0 ? squaredSum / size : 0),
  };
}

/**
 * Our genre features: the roots of a verdict's probabilities, in the order of `ids`. Roots put every page at
 * one length, whether the palette is cautious or bold. A page that is none of the genres lies at the origin.
 */
export function genreFeatures({ genres, fits }: Verdict, ids: readonly string[]): number[] {
  return ids.map((wanted) => (fits ? Math.sqrt(genres.find(({ id }) => id === wanted)?.p ?? 0) : 0));
}
