import type { WebDocument } from '../document/document.ts';

export interface Example extends WebDocument {
  /** A genre's id, or BLOCKED. */
  genre: string;
  /** Genres that are just as acceptable. */
  also?: string[];
}
