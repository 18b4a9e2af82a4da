import type { TermCounts } from './term-counts.ts';

/** The four miners of Stein and Meyer zu Eissen (2008), section 3.2. */
export const MINERS = ['popescul', 'modified-popescul', 'wcc', 'modified-wcc'] as const;
export type Miner = (typeof MINERS)[number];

/** A term's score for each genre; 0 keeps it out of that genre's vocabulary. */
type Scorer = (counts: TermCounts, row: number, scores: Float64Array) => void;

/** P(w|C) · P(w|C) / P(w): frequent in the genre, and predictive of it. */
const popescul: Scorer = (counts, row, scores) => {
  const overall = counts.probability(row);
  for (let genre = 0; genre < counts.genreCount; genre++)
    scores[genre] = counts.probabilityIn(row, genre) ** 2 / overall;
};

/**
 * Weighted centroid covering: a term is offered to the `overlap` genres that use it most. The paper then
 * deals the offers out in rounds, best first, which gives each genre the best of its own offers.
 */
const wcc =
  (overlap: number): Scorer =>
  (counts, row, scores) => {
    for (let genre = 0; genre < counts.genreCount; genre++) {
      const frequency = counts.frequency(row, genre);
      let rank = 0;
      for (let rival = 0; frequency > 0 && rival < counts.genreCount; rival++) {
        const lead = counts.frequency(row, rival) - frequency;
        if (lead > 0 || (lead === 0 && rival < genre)) rank++;
      }
      scores[genre] = rank < overlap ? frequency : 0;
    }
  };

interface Candidate {
  term: number;
  score: number;
}

const best = (candidates: Candidate[], size: number): Candidate[] =>
  candidates.sort((a, b) => b.score - a.score).slice(0, size);

/**
 * Each genre's `size` best terms, best first, of those that `admit` lets in. `overlap` is WCC's `o`: how
 * many genres may share a term.
 */
export function mine(
  counts: TermCounts,
  miner: Miner,
  size: number,
  overlap = 1,
  admit: (row: number, genre: number) => boolean = () => true,
): number[][] {
  const score = miner.endsWith('wcc') ? wcc(overlap) : popescul;
  // The modified miners ask that a term be spread over the genre, not piled up in one document.
  const modified = miner.startsWith('modified');
  const scores = new Float64Array(counts.genreCount);
  const candidates = counts.documents.map((): Candidate[] => []);
  // Most terms cannot beat those that are known, so they are neither kept nor sorted.
  const toBeat = new Float64Array(counts.genreCount);
  for (let row = 0; row < counts.terms.length; row++) {
    score(counts, row, scores);
    for (let genre = 0; genre < scores.length; genre++) {
      if (scores[genre] <= toBeat[genre]) continue;
      const own = scores[genre] * (modified ? counts.spread(row, genre) : 1);
      if (own <= toBeat[genre] || !admit(row, genre)) continue;
      if (candidates[genre].push({ term: counts.terms[row], score: own }) < 2 * size) continue;
      candidates[genre] = best(candidates[genre], size);
      toBeat[genre] = candidates[genre][size - 1].score;
    }
  }
  return candidates.map((own) => best(own, size).map(({ term }) => term));
}
