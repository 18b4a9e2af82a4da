import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, totalmem, type } from 'node:os';
import { Argument, program } from 'commander';
import type { Benchmark, Measurement } from './measure.ts';

const FEATURES = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.ts') && !['main.ts', 'measure.ts'].includes(file))
  .map((file) => file.slice(0, -'.ts'.length));

const HEADINGS = ['', 'ms', 'a second', 'MB', 'against', ''];

const figure = (value: number | undefined): string =>
  value?.toLocaleString('en', { maximumSignificantDigits: 3 }) ?? '';

function cells(
  { name, ms, items, megabytes, baseline, note = '' }: Measurement,
  all: Measurement[],
): string[] {
  const baselineMs = all.find((other) => other.name === baseline)?.ms;
  if (baseline && !baselineMs) throw new Error(`"${name}" names a baseline with no time: ${baseline}`);
  const rate = ms && items ? (items / ms) * 1000 : undefined;
  const ratio = ms && baselineMs ? `${figure(ms / baselineMs)}× ${baseline}` : '';
  return [name, figure(ms), figure(rate), megabytes?.toFixed(1) ?? '', ratio, note];
}

function table(measurements: Measurement[]): string {
  const rows = [HEADINGS, ...measurements.map((measurement) => cells(measurement, measurements))];
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column >= 1 && column <= 3 ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

function hardware(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const load = `load ${loadavg()[0].toFixed(1)}`;
  return `${cpus()[0].model}, ${availableParallelism()} cores, ${memory}, ${type()}, Node ${process.version}, ${load}`;
}

program
  .name('npm run bench --')
  .addArgument(new Argument('[features...]', 'what to time; everything if left out').choices(FEATURES))
  .option('--data <folder>', 'the research data', '../shared/data')
  .parse();

const { data } = program.opts<{ data: string }>();
const dataDir = existsSync(data) ? data : undefined;
console.log(hardware());
if (!dataDir) console.log(`There is no ${data}: measurements on the research data are left out.`);

for (const feature of program.args.length ? program.args : FEATURES) {
  const benchmark: Benchmark = (await import(`./${feature}.ts`)).default;
  const measurements: Measurement[] = [];
  for await (const measurement of benchmark({ dataDir })) measurements.push(measurement);
  console.log(`\n${feature}\n${table(measurements)}`);
}
