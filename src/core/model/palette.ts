import type { CoreVocabulary } from '../vocabulary/core-vocabulary.ts';
import type { Genre } from './genres.ts';
import type { TermTable } from './term-table.ts';

/** The column for pages that are none of a palette's genres. No genre has an empty id. */
export const NONE = '';

/** A linear model: features in, a score for each column out. */
export interface Stage {
  /** A genre's id, NONE or BLOCKED. Columns with one name add up their probabilities. */
  columns: string[];
  terms: TermTable;
  vocabularies: CoreVocabulary[];
  /** A row of weights for each measure of each vocabulary. */
  concentration: number[][];
  bias: number[];
  /** The probability from which a verdict is sure. */
  sureFrom: number;
}

export interface PageStage extends Stage {
  /** How much of the snippet stage's scores it starts from. Its columns begin with that stage's. */
  carry: number;
}

export interface Palette {
  name?: string;
  genres: Genre[];
  snippet: Stage;
  /** Without it, a page is judged by its address, title and description. */
  page?: PageStage;
  /** Examples of every genre, as UTF-8 text: what a palette built on this one compares its own with. */
  sample?: Uint8Array;
}

export const MAX_GENRES = 64;
