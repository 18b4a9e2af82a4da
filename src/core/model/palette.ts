import type { Genre } from './genres.ts';
import type { Layer } from './layers.ts';

/** The column for pages that are none of a palette's genres. No genre has an empty id. */
export const NONE = '';

export interface Stage {
  /** A genre's id, NONE or BLOCKED. Columns with one name add up their probabilities. */
  columns: string[];
  /** Gives the log odds of each column. */
  scores: Layer;
  /** The probability from which a verdict is sure. */
  sureFrom: number;
}

export interface Palette {
  name?: string;
  genres: Genre[];
  snippet: Stage;
  /** Without it, a page is judged by its address, title and description. */
  page?: Stage;
  /** The stage whose BLOCKED column tells a wall from a page. */
  guard?: Stage;
  /** Examples, as UTF-8 JSON Lines. The shipped palette's are what a personal one compares its own with. */
  sample?: Uint8Array;
}

export const MAX_GENRES = 64;
