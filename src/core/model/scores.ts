import { hasBody, type WebDocument } from '../document/document.ts';
import { type Features, MAX_TERMS } from '../document/features.ts';
import { scanPage } from '../document/page-terms.ts';
import { snippetFeatures } from '../document/snippet-terms.ts';
import { zoneKey } from '../document/zones.ts';
import { concentrations } from '../vocabulary/core-vocabulary.ts';
import {
  type Layer,
  type MixLayer,
  type Reach,
  reachOf,
  type TermsLayer,
  type VectorsLayer,
  zeros,
} from './layers.ts';
import { addRows } from './term-table.ts';

export function softmax(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const shares = scores.map((score) => Math.exp(score - best));
  const total = shares.reduce((sum, share) => sum + share, 0);
  return shares.map((share) => share / total);
}

const wordTerms = new Int32Array(MAX_TERMS);
const wordValues = new Float32Array(MAX_TERMS);

/** Adds to `sums` what a layer makes of some terms. */
export function addTerms(
  layer: TermsLayer | VectorsLayer,
  { keys, zones, values }: Pick<Features, 'keys' | 'zones' | 'values'>,
  sums: number[],
): void {
  if (layer.kind === 'terms') {
    addRows(layer.table, keys, values, keys.length, sums);
    return;
  }
  const mask = layer.zones.reduce((bits, zone) => bits | (1 << zone), 0);
  let count = 0;
  for (let i = 0; i < keys.length; i++) {
    if ((mask & (1 << zones[i])) === 0) continue;
    wordTerms[count] = zoneKey(zones[i], keys[i]);
    wordValues[count++] = values[i];
  }
  if (count > 0) addRows(layer.table, wordTerms, wordValues, count, sums);
}

const flatWeights = new WeakMap<number[][], Float64Array>();

/** Adds `scores · weights` to `sums`. The weights are laid out flat once, for a tight loop. */
function addProduct(scores: number[], weights: number[][], sums: number[]): void {
  // The last four columns may reach past a row's end, and what they find there goes unused.
  const flat = flatWeights.get(weights) ?? Float64Array.from([...weights.flat(), 0, 0, 0]);
  if (!flatWeights.has(weights)) flatWeights.set(weights, flat);
  const width = sums.length;
  for (let first = 0; first < width; first += 4) {
    let [a, b, c, d] = [0, 0, 0, 0];
    for (let row = 0, cell = first; row < scores.length; row++, cell += width) {
      const score = scores[row];
      a += score * flat[cell];
      b += score * flat[cell + 1];
      c += score * flat[cell + 2];
      d += score * flat[cell + 3];
    }
    const four = [a, b, c, d];
    for (let i = 0; i < 4 && first + i < width; i++) sums[first + i] += four[i];
  }
}

/** A document's features, and what each layer makes of them. A layer is worked out once. */
export class Reading {
  /** Address, title and snippet, with any gaps filled from the page. */
  readonly shown: WebDocument;
  readonly head: Features;
  readonly body: Features | undefined;
  private readonly known = new Map<Layer, number[]>();

  constructor(document: WebDocument, traced = false) {
    const page = hasBody(document) ? scanPage(document, traced) : undefined;
    this.shown = page?.head ?? document;
    this.head = snippetFeatures(this.shown, traced);
    this.body = page?.body;
  }

  parts(reach: Reach): Features[] {
    return reach === 'page' && this.body ? [this.head, this.body] : [this.head];
  }

  runningText(reach: Reach): Features {
    return (reach === 'page' && this.body) || this.head;
  }

  scores(layer: Layer): number[] {
    const scores = this.known.get(layer) ?? this.work(layer);
    this.known.set(layer, scores);
    return scores;
  }

  private work(layer: Layer): number[] {
    if (layer.kind === 'mix') return this.mix(layer);
    if (layer.kind === 'concentration')
      return concentrations(layer.vocabularies, this.runningText(layer.reach).sequence);
    const sums = zeros(layer.table.width);
    for (const part of this.parts(reachOf(layer))) addTerms(layer, part, sums);
    return sums;
  }

  private mix({ inputs, bias, normalised }: MixLayer): number[] {
    const sums = bias.slice();
    for (const { layer, weights } of inputs) addProduct(this.scores(layer), weights, sums);
    return normalised ? softmax(sums).map((share) => Math.log(share + Number.MIN_VALUE)) : sums;
  }
}
