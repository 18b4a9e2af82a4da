import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { addressOf } from '../core/document/document.ts';
import type { Example } from '../core/training/example.ts';

/** A labelled record of the research data. Its further fields are for splitting and scoring, never features. */
export interface CorpusExample extends Example {
  id: string;
  url?: string;
  site?: string;
  query?: string | null;
  source?: string;
  newSite?: boolean;
  wcxbType?: string;
}

/** Reads every Brotli-compressed JSON Lines file whose path starts with `prefix`, such as `DATA_DIR/pages/train`. */
export function readCorpus(prefix: string): CorpusExample[] {
  const files = readdirSync(dirname(prefix)).filter(
    (name) => name.startsWith(basename(prefix)) && name.endsWith('.jsonl.br'),
  );
  return files.sort().flatMap((name) => {
    const lines = brotliDecompressSync(readFileSync(join(dirname(prefix), name)))
      .toString()
      .split('\n');
    return lines
      .filter(Boolean)
      .map((line) => JSON.parse(line))
      .map((record) => ({ ...record, address: addressOf(record.url) }));
  });
}
