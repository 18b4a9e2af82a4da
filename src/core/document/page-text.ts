import type { FeatureCollector } from './features.ts';
import { hashPair } from './hash.ts';
import { WordReader } from './words.ts';
import { ZONE_NAMES, Zone } from './zones.ts';

const LEAD_WORDS = 100;
/** Pairs of words cost too much everywhere, but the first few of a run are where "Posted by" and "Add to" stand. */
const OPENING_WORDS = 3;
/** A run of this many words is prose, and may stand in for a missing description. */
const PROSE_WORDS = 12;
const SUMMARY_LENGTH = 200;

const reader = new WordReader();

/** Takes in a page's visible text, run by run. */
export class PageText {
  /** The page's first prose. */
  summary = '';
  readonly wordsByZone = new Int32Array(ZONE_NAMES.length);
  proseWords = 0;
  private lastRun = 0;
  private leadLeft = LEAD_WORDS;
  private readonly terms: FeatureCollector;

  constructor(terms: FeatureCollector) {
    this.terms = terms;
  }

  add(zone: Zone, source: string, start: number, end: number): void {
    const { terms } = this;
    let words = 0;
    let previous = 0;
    for (reader.read(source, start, end); reader.next(); words++) {
      const term = terms.addRunning(zone, reader);
      if (words < OPENING_WORDS && zone !== Zone.menu)
        terms.add(Zone.openings, hashPair(previous, term), source, start, reader.end);
      previous = term;
      if (this.leadLeft > 0 && (zone === Zone.text || zone === Zone.heading)) {
        this.leadLeft--;
        terms.add(Zone.lead, term, source, reader.start, reader.end);
      }
    }
    if (words === 0) return;
    this.wordsByZone[zone] += words;
    this.addRhythm(zone, words);
    if (zone !== Zone.text || words < PROSE_WORDS) return;
    this.proseWords += words;
    if (this.summary.length < SUMMARY_LENGTH / 2)
      this.summary += ` ${source
        .slice(start, Math.min(end, start + 2 * SUMMARY_LENGTH))
        .trim()
        .slice(0, SUMMARY_LENGTH)}`;
  }

  /** The kind and rough length of a run, alone and after the one before: a list of links beats differently from prose. */
  private addRhythm(zone: Zone, words: number): void {
    const run = 8 * zone + Math.min(7, 32 - Math.clz32(words));
    this.terms.addUnwritten(Zone.rhythm, hashPair(0, run));
    this.terms.addUnwritten(Zone.rhythm, hashPair(this.lastRun, run));
    this.lastRun = run;
  }
}
