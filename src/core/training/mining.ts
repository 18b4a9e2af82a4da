import { hasBody } from '../document/document.ts';
import { scanPage } from '../document/page-terms.ts';
import { snippetFeatures } from '../document/snippet-terms.ts';
import { ZONE_NAMES } from '../document/zones.ts';
import type { CoreVocabulary } from '../vocabulary/core-vocabulary.ts';
import { type Miner, mine } from '../vocabulary/miners.ts';
import { TermCounts } from '../vocabulary/term-counts.ts';
import { mapInSteps, portion, type Work } from '../work.ts';
import type { Sample } from './sample.ts';

/** The keys of each zone's core vocabularies, all genres together. */
export function* mineZones(
  samples: Sample[],
  columns: number,
  miner: Miner,
  sizeOf: (zone: number) => number,
): Work<number[][]> {
  const counts = ZONE_NAMES.map(() => new TermCounts(columns));
  const count = ({ head, body, labels }: Sample): void => {
    const byZone = ZONE_NAMES.map((): number[] => []);
    for (const { keys, zones } of body ? [head, body] : [head])
      for (let i = 0; i < keys.length; i++) byZone[zones[i]].push(keys[i]);
    for (const [zone, keys] of byZone.entries()) counts[zone].addDocument(labels[0], keys);
  };
  yield* portion(mapInSteps(samples, 50, count), 0, 0.6);
  return yield* portion(
    mapInSteps(counts, 1, (zoneCounts, zone) => [
      ...new Set(mine(zoneCounts, miner, sizeOf(zone), columns).flat()),
    ]),
    0.6,
    1,
  );
}

const sequenceOf = ({ head, body }: Sample): Int32Array => (body ?? head).sequence;

/** Hashes cannot be read back, so the few documents that it takes are read again with their words. */
function readableWords(samples: Sample[], terms: number[]): Map<number, string> {
  const missing = new Set(terms);
  const words = new Map<number, string>();
  for (const sample of samples) {
    if (missing.size === 0) break;
    if (!sequenceOf(sample).some((term) => missing.has(term))) continue;
    const { document } = sample;
    const { sequence, traces } = sample.body
      ? scanPage(document, true).body
      : snippetFeatures(hasBody(document) ? scanPage(document).head : document, true);
    sequence.forEach((term, position) => {
      if (traces && missing.delete(term)) words.set(term, traces.words[position]);
    });
  }
  return words;
}

/** Each column's core vocabulary over the running text. */
export function* mineCore(
  samples: Sample[],
  columns: string[],
  miner: Miner,
  size: number,
  window: number,
): Work<CoreVocabulary[]> {
  const counts = new TermCounts(columns.length);
  yield* mapInSteps(samples, 50, (sample) => counts.addDocument(sample.labels[0], sequenceOf(sample)));
  const mined = mine(counts, miner, size);
  const words = readableWords(samples, mined.flat());
  return mined.map((terms, column) => ({
    genre: columns[column],
    terms,
    words: terms.map((term) => words.get(term) ?? ''),
    window,
  }));
}
