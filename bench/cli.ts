import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bin } from '../package.json';
import { costOf, run } from './commands/run.ts';
import { type BenchOptions, type Measurement, median } from './measure.ts';
import { benchRecords } from './records/records.ts';

const BARE = 'bare Node, first output';
const STARTS = 21;

const linesOf = (records: object[]): string[] => records.map((record) => `${JSON.stringify(record)}\n`);

async function timed(
  command: string,
  kind: string,
  lines: string[],
  last: string[] = [],
): Promise<Measurement> {
  return {
    name: `${command}, ${lines.length.toLocaleString('en')} ${kind}`,
    items: lines.length,
    ...(await costOf([...command.split(' '), ...last], lines)),
  };
}

/** The two take turns, so that a busy moment slows both. */
async function* firstAnswer(lines: string[]): AsyncGenerator<Measurement> {
  const bare: number[] = [];
  const ours: number[] = [];
  while (ours.length < STARTS) {
    bare.push((await run([process.execPath, '--eval', 'process.stdout.write("1")'])).firstMs);
    ours.push((await run([process.execPath, bin.genrelens, 'classify', '--json'], lines)).firstMs);
  }
  yield { name: BARE, ms: median(bare) };
  yield { name: 'classify --json, first answer', ms: median(ours), baseline: BARE, note: 'target 2×' };
}

export default async function* ({ dataDir }: BenchOptions): AsyncGenerator<Measurement> {
  const { snippets, pages } = benchRecords(dataDir);
  yield* firstAnswer(linesOf(snippets(1)));
  const folder = mkdtempSync(join(tmpdir(), 'genrelens-bench-'));
  try {
    for (const count of [100, 20_000, 200_000])
      yield timed('classify --json', 'snippets', linesOf(snippets(count)));
    yield timed('classify --json --jobs 1', 'snippets', linesOf(snippets(200_000)));
    yield timed('classify --explain', 'snippets', linesOf(snippets(2_000)));
    const somePages = linesOf(pages(300));
    for (const lines of [somePages.slice(0, 10), somePages, Array(10).fill(somePages).flat()])
      yield timed('classify --json', 'pages', lines);
    for (const count of [30, 300, 3_000])
      yield timed('train', 'snippets', linesOf(snippets(count)), ['--out', join(folder, 'palette')]);
    for (const count of [300, 3_000, 30_000]) yield timed('evaluate', 'snippets', linesOf(snippets(count)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
