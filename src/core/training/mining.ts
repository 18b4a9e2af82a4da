import { hashOf } from '../document/hash.ts';
import { termsOf } from '../document/words.ts';
import type { ConcentrationLayer, Reach } from '../model/layers.ts';
import { Reading } from '../model/scores.ts';
import { type Miner, mine } from '../vocabulary/miners.ts';
import { TermCounts } from '../vocabulary/term-counts.ts';
import { mapInSteps, type Work } from '../work.ts';
import type { TrainingOptions } from './options.ts';
import type { Sample } from './sample.ts';

export interface CoreSettings extends Pick<TrainingOptions, 'pinned' | 'banned'> {
  reach: Reach;
  miner: Miner;
  size: number;
  /** How many times more a genre must use a term than all genres do. Above 1 it keeps out "the" and "and". */
  leastLift: number;
}

/** In words. The paper names no length; a snippet is shorter than a page's window. */
const WINDOWS = { head: 10, page: 50 };

/** Samples that are none of the genres are counted as one more. */
export const countedAs = ({ labels }: Sample, columns: number): number => labels[0] ?? columns;

export const bannedTerms = ({ banned = [] }: Pick<TrainingOptions, 'banned'>): Set<number> =>
  new Set(banned.flatMap((word) => [...termsOf(word), hashOf(word.toLowerCase())]));

/** Each column's core vocabulary over the running text. Its words are left empty: see `nameTerms`. */
export function* mineCore(
  samples: Sample[],
  columns: string[],
  settings: CoreSettings,
): Work<ConcentrationLayer> {
  const { reach, miner, size, leastLift, pinned = {} } = settings;
  const counts = new TermCounts(columns.length + 1);
  yield* mapInSteps(samples, 5, (sample) =>
    counts.addDocument(countedAs(sample, columns.length), sample.reading.runningText(reach).sequence),
  );
  const banned = bannedTerms(settings);
  const admit = (row: number, genre: number): boolean =>
    genre < columns.length &&
    counts.probabilityIn(row, genre) >= leastLift * counts.probability(row) &&
    !banned.has(counts.terms[row]);
  const mined = mine(counts, miner, size, 1, admit);
  const vocabularies = columns.map((genre, column) => {
    const own = Object.hasOwn(pinned, genre) ? pinned[genre].flatMap(termsOf) : [];
    return { genre, terms: [...new Set([...own, ...mined[column]])], words: [], window: WINDOWS[reach] };
  });
  return { kind: 'concentration', reach, vocabularies };
}

/** Hashes cannot be read back, so the few documents that it takes are read again with their words. */
export function* nameTerms(
  { reach, vocabularies }: ConcentrationLayer,
  samples: Sample[],
  pinned: TrainingOptions['pinned'] = {},
): Work<void> {
  const words = new Map<number, string>();
  const missing = new Set(vocabularies.flatMap(({ terms }) => terms));
  const learnWords = (reading: Reading): void => {
    const { sequence, traces } = reading.runningText(reach);
    sequence.forEach((term, position) => {
      if (traces && missing.delete(term)) words.set(term, traces.words[position]);
    });
  };
  for (const title of Object.values(pinned).flat())
    learnWords(new Reading({ address: { kind: 'unknown' }, title }, true));
  yield* mapInSteps(samples, 1, ({ reading, document }) => {
    const holdsMissing =
      missing.size > 0 && reading.runningText(reach).sequence.some((term) => missing.has(term));
    if (holdsMissing) learnWords(new Reading(reach === 'page' ? document : reading.shown, true));
  });
  for (const vocabulary of vocabularies)
    vocabulary.words = vocabulary.terms.map((term) => words.get(term) ?? '');
}
