import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadPalette } from '../src/cli/files.ts';
import { labelBookmarks } from '../src/core/bookmarks/label.ts';
import { readBookmarks } from '../src/core/bookmarks/read.ts';
import { documentOf } from '../src/core/bookmarks/tree.ts';
import { analyseBookmarks } from '../src/core/topics/analyse.ts';
import { findTopics } from '../src/core/topics/named-topics.ts';
import { finish } from '../src/core/work.ts';
import { exportFile } from './bookmarks/export-file.ts';
import { costOf } from './commands/run.ts';
import { type BenchOptions, type Measurement, measure } from './measure.ts';

const TARGETS: Record<number, string> = { 5000: 'target: 2 s', 50000: 'target: 20 s and 500 MB' };

const command = (file: string): ReturnType<typeof costOf> => costOf(['bookmarks', file, '--json']);

export default async function* ({ dataDir }: BenchOptions): AsyncIterable<Measurement> {
  const palette = loadPalette();
  const directory = mkdtempSync(join(tmpdir(), 'genrelens-'));
  try {
    for (const items of [200, 5000, 50_000]) {
      const file = join(directory, 'bookmarks.html');
      const bytes = Buffer.from(exportFile(items));
      writeFileSync(file, bytes);
      const count = items.toLocaleString('en');
      const analyse = (): unknown =>
        finish(analyseBookmarks(finish(labelBookmarks(palette, readBookmarks(bytes)))));
      yield {
        name: `library, ${count} read, labelled and analysed`,
        items,
        ...(await measure(analyse, 3)),
        note: TARGETS[items],
      };
      yield { name: `CLI, ${count}`, items, ...(await command(file)), note: TARGETS[items] };
      const documents = readBookmarks(bytes).bookmarks.map(documentOf);
      yield {
        name: `library, grid topics of ${count}`,
        items,
        ...(await measure(() => finish(findTopics(documents)), 3)),
      };
    }
    if (dataDir) {
      const real = join(dataDir, 'bookmarks/large-firefox-flat.html');
      yield { name: 'CLI, a real export of 5,244', items: 5244, ...(await command(real)) };
    }
  } finally {
    rmSync(directory, { recursive: true });
  }
}
