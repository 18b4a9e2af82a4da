import { hasBody, type WebDocument } from '../document/document.ts';
import type { Features } from '../document/features.ts';
import { scanPage } from '../document/page-terms.ts';
import { snippetFeatures } from '../document/snippet-terms.ts';
import { zoneKey } from '../document/zones.ts';
import { concentrations } from '../vocabulary/core-vocabulary.ts';
import {
  type Layer,
  type MixLayer,
  type Reach,
  type TermsLayer,
  type VectorsLayer,
  zeros,
} from './layers.ts';
import { addRow, findRow } from './term-table.ts';

export function softmax(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const shares = scores.map((score) => Math.exp(score - best));
  const total = shares.reduce((sum, share) => sum + share, 0);
  return shares.map((share) => share / total);
}

/** The row that a layer holds for the `index`th term of some features, or -1. */
export function rowFor(layer: TermsLayer | VectorsLayer, { keys, zones }: Features, index: number): number {
  if (layer.kind === 'terms') return findRow(layer.table, keys[index]);
  return layer.zones.includes(zones[index]) ? findRow(layer.table, zoneKey(zones[index], keys[index])) : -1;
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
    for (const part of this.parts(layer.kind === 'terms' ? layer.reach : 'page')) {
      for (let index = 0; index < part.keys.length; index++) {
        const row = rowFor(layer, part, index);
        if (row >= 0) addRow(layer.table, row, part.values[index], sums);
      }
    }
    return sums;
  }

  private mix({ inputs, bias, normalised }: MixLayer): number[] {
    const sums = bias.slice();
    for (const { layer, weights } of inputs) {
      const scores = this.scores(layer);
      for (let row = 0; row < scores.length; row++) {
        const score = scores[row];
        const rowWeights = weights[row];
        for (let column = 0; score !== 0 && column < sums.length; column++)
          sums[column] += score * rowWeights[column];
      }
    }
    return normalised ? softmax(sums).map((share) => Math.log(share + Number.MIN_VALUE)) : sums;
  }
}
