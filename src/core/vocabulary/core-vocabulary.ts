import { maximumConcentration, normedGini, windowCounts } from './concentration.ts';

/** The terms that are both frequent in one genre and telling of it. */
export interface CoreVocabulary {
  genre: string;
  /** Hashed stems, best first, as `WordReader.term` gives them. */
  terms: number[];
  /** A readable word for each term. */
  words: string[];
  /** The length of the window, in words, in which its concentration is measured. */
  window: number;
}

/** Maximum concentration and normed Gini. */
export const MEASURES = 2;

const ownersCache = new WeakMap<readonly CoreVocabulary[], Map<number, number[]>>();

function ownersOfTerms(vocabularies: readonly CoreVocabulary[]): Map<number, number[]> {
  const cached = ownersCache.get(vocabularies);
  if (cached) return cached;
  const owners = new Map<number, number[]>();
  vocabularies.forEach(({ terms }, index) => {
    for (const term of terms) owners.set(term, [...(owners.get(term) ?? []), index]);
  });
  ownersCache.set(vocabularies, owners);
  return owners;
}

/** For each vocabulary, the positions of its terms in a sequence. */
export function findHits(vocabularies: readonly CoreVocabulary[], sequence: ArrayLike<number>): number[][] {
  const owners = ownersOfTerms(vocabularies);
  const hits = vocabularies.map((): number[] => []);
  for (let position = 0; position < sequence.length; position++) {
    const indexes = owners.get(sequence[position]);
    if (indexes) for (const index of indexes) hits[index].push(position);
  }
  return hits;
}

/** The 2008 paper's model of a document: both measures for each vocabulary in turn. */
export function concentrations(
  vocabularies: readonly CoreVocabulary[],
  sequence: ArrayLike<number>,
): number[] {
  const measured: number[] = [];
  findHits(vocabularies, sequence).forEach((hits, index) => {
    const { window } = vocabularies[index];
    if (hits.length === 0) measured.push(0, 0);
    else
      measured.push(
        maximumConcentration(hits, window),
        normedGini(windowCounts(hits, sequence.length, window)),
      );
  });
  return measured;
}
