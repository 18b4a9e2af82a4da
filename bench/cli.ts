import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { bin } from '../package.json';
import { type BenchOptions, type Measurement, median } from './measure.ts';
import { benchRecords } from './records/records.ts';

interface Run {
  firstMs: number;
  ms: number;
  megabytes: number;
}

const BARE = 'bare Node, first output';
/** Extra certificates are read at every start, and would flatter the ratio to bare Node. */
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

const linesOf = (records: object[]): string[] => records.map((record) => `${JSON.stringify(record)}\n`);

export default async function* ({ dataDir }: BenchOptions): AsyncGenerator<Measurement> {
  const folder = mkdtempSync(join(tmpdir(), 'genrelens-bench-'));
  const probe = join(folder, 'probe.cjs');
  writeFileSync(
    probe,
    `process.on('exit', () => require('fs').writeSync(2, ' ' + process.resourceUsage().maxRSS));`,
  );

  async function run(args: string[], lines: string[] = []): Promise<Run> {
    const start = performance.now();
    const child = spawn(process.execPath, ['--require', probe, ...args], { env });
    Readable.from(lines).pipe(child.stdin);
    let firstMs = 0;
    child.stdout.on('data', () => {
      firstMs ||= performance.now() - start;
    });
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    if (status !== 0) throw new Error(stderr);
    return { firstMs, ms: performance.now() - start, megabytes: Number(stderr.split(' ').at(-1)) / 1000 };
  }

  async function timed(
    command: string,
    kind: string,
    lines: string[],
    last: string[] = [],
  ): Promise<Measurement> {
    const { ms, megabytes } = await run([bin.genrelens, ...command.split(' '), ...last], lines);
    return {
      name: `${command}, ${lines.length.toLocaleString('en')} ${kind}`,
      ms,
      megabytes,
      items: lines.length,
    };
  }

  const { snippets, pages } = benchRecords(dataDir);
  try {
    const starts: [Run, Run][] = [];
    while (starts.length < 21)
      starts.push([
        await run(['--eval', 'process.stdout.write("1")']),
        await run([bin.genrelens, 'classify', '--json'], linesOf(snippets(1))),
      ]);
    yield { name: BARE, ms: median(starts.map(([bare]) => bare.firstMs)) };
    const ms = median(starts.map(([, ours]) => ours.firstMs));
    yield { name: 'classify --json, first answer', ms, baseline: BARE, note: 'target 2×' };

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
