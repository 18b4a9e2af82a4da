import { ZONE_NAMES, Zone, type ZoneName, zoneKey } from '../document/zones.ts';
import { KeyIndex } from '../key-index.ts';
import type { Reach } from '../model/layers.ts';
import { type Miner, mine } from '../vocabulary/miners.ts';
import { TermCounts } from '../vocabulary/term-counts.ts';
import { mapInSteps, portion, type Work } from '../work.ts';
import { bannedTerms, countedAs } from './mining.ts';
import type { Sample } from './sample.ts';

export interface ZoneSettings {
  reach: Reach;
  miner: Miner;
  /** Terms for each genre and zone. */
  size: number;
  banned?: string[];
  /** From this many documents on, a term that was seen once is noise, unless it names a site. */
  manyDocuments: number;
  /** How readily the learner leans on a zone; 1 unless listed. */
  gains: Partial<Record<ZoneName, number>>;
  /** Powers of a term's rarity and of how much it tells, which its emphasis is the product of. */
  rarity: number;
  telling: number;
}

/** The terms of all zones' core vocabularies. */
export interface ZoneVocabulary {
  index: KeyIndex;
  /** A learner sees each term's value times its emphasis, and so leans on the emphatic ones first. */
  emphases: number[];
  zones: number[];
}

export const emptyVocabulary = (): ZoneVocabulary => ({ index: new KeyIndex(), emphases: [], zones: [] });

export function addTerm(vocabulary: ZoneVocabulary, key: number, zone: number, emphasis: number): void {
  const feature = vocabulary.index.add(key);
  vocabulary.emphases[feature] = emphasis;
  vocabulary.zones[feature] = zone;
}

/** "None of these" has no vocabulary to speak of: only its common terms are worth their cost. */
const FEWEST_OF_NONE = 3;
/** How many imaginary documents of the usual mix a term's own are weighed against. */
const SMOOTHING = 4;

function documentsWith(counts: TermCounts, row: number): number {
  let documents = 0;
  for (let genre = 0; genre < counts.genreCount; genre++) documents += counts.documentsWith(row, genre);
  return documents;
}

function emphasis(counts: TermCounts, row: number, total: number, { rarity, telling }: ZoneSettings): number {
  const documents = documentsWith(counts, row);
  // How far the genres of the documents with this term lie from the usual mix (Kullback-Leibler).
  let divergence = 0;
  for (let genre = 0; genre < counts.genreCount; genre++) {
    const usual = counts.documents[genre] / total;
    const share = (counts.documentsWith(row, genre) + SMOOTHING * usual) / (documents + SMOOTHING);
    if (share > 0) divergence += share * Math.log(share / usual);
  }
  const inverseFrequency = Math.log((total + 1) / documents) / Math.log(total + 1);
  return (0.1 + 2 * inverseFrequency) ** rarity * (0.05 + divergence / 0.3) ** telling;
}

export function* mineZones(samples: Sample[], columns: number, settings: ZoneSettings): Work<ZoneVocabulary> {
  const countsByZone = ZONE_NAMES.map(() => new TermCounts(columns + 1));
  const count = (sample: Sample): void => {
    const keysByZone = ZONE_NAMES.map((): number[] => []);
    for (const { keys, zones } of sample.reading.parts(settings.reach)) {
      for (let i = 0; i < keys.length; i++) keysByZone[zones[i]].push(keys[i]);
    }
    for (const zone of keysByZone.keys())
      countsByZone[zone].addDocument(countedAs(sample, columns), keysByZone[zone]);
  };
  yield* portion(mapInSteps(samples, 5, count), 0, 0.6);

  const vocabulary = emptyVocabulary();
  const banned = bannedTerms(settings);
  const mineZone = (counts: TermCounts, zone: number): void => {
    const fewest = samples.length >= settings.manyDocuments && zone !== Zone.site ? 2 : 1;
    const admit = (row: number, genre: number): boolean =>
      documentsWith(counts, row) >= (genre < columns ? fewest : FEWEST_OF_NONE) &&
      !banned.has(zoneKey(zone, counts.terms[row]));
    const gain = settings.gains[ZONE_NAMES[zone]] ?? 1;
    for (const keys of mine(counts, settings.miner, settings.size, columns + 1, admit)) {
      for (const key of keys) {
        if (vocabulary.index.find(key) < 0)
          addTerm(
            vocabulary,
            key,
            zone,
            gain * emphasis(counts, counts.rowOf(key), samples.length, settings),
          );
      }
    }
  };
  yield* portion(mapInSteps(countsByZone, 1, mineZone), 0.6, 1);
  return vocabulary;
}
