import { spawnSync } from 'node:child_process';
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
import { type BenchOptions, type Measurement, measure } from './measure.ts';

const TARGETS: Record<number, string> = { 5000: 'target: 2 s', 50000: 'target: 20 s and 500 MB' };
const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** The built command's time, and its whole process's memory at the peak. */
async function command(file: string): Promise<{ ms: number; megabytes: number }> {
  let megabytes = 0;
  const { ms } = await measure(() => {
    const args = ['--import', REPORT_PEAK, 'dist/node/cli.js', 'bookmarks', file, '--json'];
    const { status, stderr } = spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'] });
    if (status !== 0) throw new Error(`The command failed: ${stderr}`);
    megabytes = (Number(stderr) * 1024) / 1e6;
  }, 3);
  return { ms, megabytes };
}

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
