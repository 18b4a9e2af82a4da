import { KeyIndex } from '../key-index.ts';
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

/** All terms of some vocabularies, and for each the vocabularies that hold it. */
interface Owners {
  terms: KeyIndex;
  indexes: number[][];
}

const ownersCache = new WeakMap<readonly CoreVocabulary[], Owners>();

function ownersOfTerms(vocabularies: readonly CoreVocabulary[]): Owners {
  const cached = ownersCache.get(vocabularies);
  if (cached) return cached;
  const owners: Owners = { terms: new KeyIndex(), indexes: [] };
  vocabularies.forEach(({ terms }, index) => {
    for (const term of terms) {
      const number = owners.terms.add(term);
      owners.indexes[number] = [...(owners.indexes[number] ?? []), index];
    }
  });
  ownersCache.set(vocabularies, owners);
  return owners;
}

/** For each vocabulary, the positions of its terms in a sequence. */
export function findHits(vocabularies: readonly CoreVocabulary[], sequence: ArrayLike<number>): number[][] {
  const owners = ownersOfTerms(vocabularies);
  const hits = vocabularies.map((): number[] => []);
  for (let position = 0; position < sequence.length; position++) {
    const number = owners.terms.find(sequence[position]);
    if (number >= 0) for (const index of owners.indexes[number]) hits[index].push(position);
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
