import { readFileSync } from 'node:fs';
import type { TermTable } from '../core/model/term-table.ts';

/** The rows of a term table, as `npm run vectors` leaves them. */
export const VECTORS_FILE = new URL('word-vectors.bin', import.meta.url);
/** With its key and its unit, a row then fills seven words. */
export const DIMENSIONS = 46;

export const wordVectors = (): TermTable => ({
  words: new Int32Array(Uint8Array.from(readFileSync(VECTORS_FILE)).buffer),
  width: DIMENSIONS,
});
