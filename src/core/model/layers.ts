import { isHeadZone } from '../document/zones.ts';
import { type CoreVocabulary, MEASURES } from '../vocabulary/core-vocabulary.ts';
import type { TermTable } from './term-table.ts';

// A model is a few layers, each of which turns a document into a row of numbers. All are linear in
// the terms, so any score can be traced back to the terms that made it. A personal palette is some
// layers of its own on top of the shipped ones.

/** `head` is address, title and snippet. `page` adds the body, where there is one. */
export type Reach = 'head' | 'page';

/** Adds up the rows of the document's terms, zone by zone. */
export interface TermsLayer {
  kind: 'terms';
  reach: Reach;
  table: TermTable;
}

/** Adds up the vectors of the words in some zones. */
export interface VectorsLayer {
  kind: 'vectors';
  zones: number[];
  table: TermTable;
}

/** Measures how each vocabulary concentrates in the running text. */
export interface ConcentrationLayer {
  kind: 'concentration';
  reach: Reach;
  vocabularies: CoreVocabulary[];
}

/** A weighted sum of other layers. `weights` has a row for each number that its layer gives. */
export interface MixLayer {
  kind: 'mix';
  inputs: { layer: Layer; weights: number[][] }[];
  bias: number[];
  /** Shifts the scores into log probabilities, so that a new genre can compete with all of them at once. */
  normalised?: boolean;
}

export type Layer = TermsLayer | VectorsLayer | ConcentrationLayer | MixLayer;

export function widthOf(layer: Layer): number {
  if (layer.kind === 'mix') return layer.bias.length;
  return layer.kind === 'concentration' ? MEASURES * layer.vocabularies.length : layer.table.width;
}

export function reachOf(layer: TermsLayer | VectorsLayer): Reach {
  if (layer.kind === 'terms') return layer.reach;
  return layer.zones.every(isHeadZone) ? 'head' : 'page';
}

/** Each layer once, after all that it rests on. */
export function layersUnder(tops: Layer[], found = new Set<Layer>()): Layer[] {
  for (const layer of tops) {
    if (found.has(layer)) continue;
    if (layer.kind === 'mix')
      layersUnder(
        layer.inputs.map((input) => input.layer),
        found,
      );
    found.add(layer);
  }
  return [...found];
}

export const zeros = (length: number): number[] => new Array(length).fill(0);

export function matrix(
  rows: number,
  columns: number,
  cell: (row: number, column: number) => number,
): number[][] {
  // Five digits are plenty, and keep the file's header short.
  return zeros(rows).map((_, row) =>
    zeros(columns).map((_, column) => Number(cell(row, column).toPrecision(5))),
  );
}

/** An input that passes a layer's scores on, unchanged, to the first of `width` columns. */
export function passedOn(layer: Layer, width: number): MixLayer['inputs'][number] {
  return { layer, weights: matrix(widthOf(layer), width, (row, column) => Number(row === column)) };
}
