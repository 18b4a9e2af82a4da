import { join } from 'node:path';
import type { LabelledPage } from '../../src/index.ts';
import { readCorpus } from '../../src/tooling/corpus.ts';
import { foodPage, TAUGHT } from '../../test/palettes/food.ts';

type Supply = (count: number) => LabelledPage[];

const repeating =
  (records: LabelledPage[]): Supply =>
  (count) =>
    Array.from({ length: count }, (_, index) => records[index % records.length]);

/** Any number of labelled records: the research data's test splits over and over, or else made-up ones. */
export function benchRecords(dataDir?: string): { snippets: Supply; pages: Supply } {
  if (!dataDir)
    return {
      snippets: repeating(TAUGHT),
      pages: repeating(TAUGHT.map((result) => ({ ...result, html: foodPage(result) }))),
    };
  return {
    snippets: repeating(readCorpus(join(dataDir, 'snippets/test'))),
    pages: (count) => repeating(readCorpus(join(dataDir, 'pages/test')))(count),
  };
}
