import type { WebDocument } from '../core/document/document.ts';
import type { Label } from '../messages/label.ts';

/** A result page asks over a port and not by message, because a port closes when the page is left. */
export const READING_PORT = 'reading';

export type ResultsToRead = { id: number; document: WebDocument; priority: number }[];

/** One for each result. Without a label, the snippet's stands. */
export interface ResultWasRead {
  id: number;
  label?: Label;
}
