import { hashOf } from './hash.ts';
import type { WordReader } from './words.ts';
import { ZONE_NAMES, type Zone, zoneKey } from './zones.ts';

/** Where a term was first met, for explanations. */
export interface Trace {
  text: string;
  /** How many words of the running text came before it. */
  position: number;
}

/** The distinct terms of one part of a document. Nothing in here depends on a palette. */
export interface Features {
  /** As `zoneKey` gives them. */
  keys: Int32Array;
  zones: Uint8Array;
  /** Damped counts; each zone has length one, so that a long zone does not drown a short one. */
  values: Float32Array;
  /** The stemmed words of the running text in order, in which concentration is measured. */
  sequence: Int32Array;
  /** Only when asked for: one for each key, and the written form of each word of the sequence. */
  traces?: { terms: Trace[]; words: string[] };
}

/** More distinct terms or words than this add nothing, and are left out. */
export const MAX_TERMS = 1 << 14;
const MAX_WORDS = 1 << 14;

const DAMPED = Float32Array.from({ length: 256 }, (_, count) => 1 + Math.log(count));

const POOL_BYTES = 1 << 18;
let pool = new ArrayBuffer(0);
let poolUsed = 0;

/** New buffers are dear, so many documents' arrays are cut from one. */
function allocate(terms: number, words: number, traces: Features['traces']): Features {
  const bytes = 4 * (2 * terms + words + Math.ceil(terms / 4));
  if (poolUsed + bytes > pool.byteLength)
    [pool, poolUsed] = [new ArrayBuffer(Math.max(bytes, POOL_BYTES)), 0];
  const start = poolUsed;
  poolUsed += bytes;
  return {
    keys: new Int32Array(pool, start, terms),
    values: new Float32Array(pool, start + 4 * terms, terms),
    sequence: new Int32Array(pool, start + 8 * terms, words),
    zones: new Uint8Array(pool, start + 8 * terms + 4 * words, terms),
    traces,
  };
}

/** Gathers terms into buffers that are used again for the next document. */
export class FeatureCollector {
  /** How many words the running text has so far. */
  wordCount = 0;
  private size = 0;
  private traces: Features['traces'];
  private readonly keys = new Int32Array(MAX_TERMS);
  private readonly zones = new Uint8Array(MAX_TERMS);
  private readonly counts = new Uint8ClampedArray(MAX_TERMS);
  private readonly sequence = new Int32Array(MAX_WORDS);
  /** Open addressing: a term's index plus one. */
  private readonly slots: Uint16Array;
  private readonly zoneLengths = new Float64Array(ZONE_NAMES.length);

  /** `mostTerms` is a power of two. A small table is quick to clear, and stays in the processor's cache. */
  constructor(mostTerms = MAX_TERMS) {
    this.slots = new Uint16Array(2 * mostTerms);
  }

  begin(traced: boolean): this {
    this.slots.fill(0);
    this.size = this.wordCount = 0;
    this.traces = traced ? { terms: [], words: [] } : undefined;
    return this;
  }

  /** Counts a term that was read from `source`, between `start` and `end`. */
  add(zone: Zone, term: number, source: string, start: number, end: number): void {
    const key = zoneKey(zone, term);
    const { slots } = this;
    let slot = key & (slots.length - 1);
    for (let entry = slots[slot]; entry !== 0; entry = slots[slot]) {
      if (this.keys[entry - 1] === key) {
        this.counts[entry - 1]++;
        return;
      }
      slot = (slot + 1) & (slots.length - 1);
    }
    if (2 * this.size === slots.length) return;
    this.keys[this.size] = key;
    this.zones[this.size] = zone;
    this.counts[this.size] = 1;
    slots[slot] = ++this.size;
    this.traces?.terms.push({ text: source.slice(start, end).toLowerCase(), position: this.wordCount });
  }

  /** Counts a term that is spelled out, such as a host. */
  addWhole(zone: Zone, text: string): void {
    this.add(zone, hashOf(text), text, 0, text.length);
  }

  /** Counts a term that no reader could find in the document, such as a shape. */
  addUnwritten(zone: Zone, term: number): void {
    this.add(zone, term, '', 0, 0);
  }

  /** Counts the reader's token by its stem, and appends a word to the running text. */
  addRunning(zone: Zone, reader: WordReader): number {
    const term = reader.term();
    this.add(zone, term, reader.text, reader.start, reader.end);
    if (reader.isWord && this.wordCount < MAX_WORDS) {
      this.sequence[this.wordCount++] = term;
      this.traces?.words.push(reader.written());
    }
    return term;
  }

  finish(): Features {
    const { size, zones, counts, zoneLengths } = this;
    zoneLengths.fill(0);
    for (let i = 0; i < size; i++) zoneLengths[zones[i]] += DAMPED[counts[i]] * DAMPED[counts[i]];
    for (let zone = 0; zone < zoneLengths.length; zone++) zoneLengths[zone] = Math.sqrt(zoneLengths[zone]);
    const features = allocate(size, this.wordCount, this.traces);
    for (let i = 0; i < size; i++) {
      features.keys[i] = this.keys[i];
      features.zones[i] = zones[i];
      features.values[i] = DAMPED[counts[i]] / zoneLengths[zones[i]];
    }
    for (let i = 0; i < this.wordCount; i++) features.sequence[i] = this.sequence[i];
    return features;
  }
}
