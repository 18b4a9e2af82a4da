import type { WebDocument } from '../document/document.ts';

export interface Example extends WebDocument {
  /** A genre's id, BLOCKED, or NONE for a page that is none of the palette's genres. */
  genre: string;
  /** Genres that are just as acceptable. */
  also?: string[];
  /** Examples that are alike, such as one query's results, and so cannot vouch for each other. Pages are grouped by host. */
  group?: string;
  /** To be learned from, but too unlike real use to measure or calibrate on. */
  auxiliary?: boolean;
}
