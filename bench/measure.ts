/** One line of the table. */
export interface Measurement {
  /** What was done, through which interface and on how much, such as `library, 20,000 snippets`. */
  name: string;
  /** The median time, in milliseconds. */
  ms?: number;
  /** How many items that time covers, for a rate. */
  items?: number;
  megabytes?: number;
  /** The name of an earlier measurement of the same feature that this one is a multiple of. */
  baseline?: string;
  /** A figure of another kind, or the target. */
  note?: string;
}

export interface BenchOptions {
  /** The research data, when there is any. */
  dataDir?: string;
}

/** What each feature file of this folder exports as its default. */
export type Benchmark = (options: BenchOptions) => AsyncIterable<Measurement>;

const ITEMS_A_TURN = 100;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function usedMegabytes(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

/** The median time of `work` after a run to warm up, and by how much one run grew this process's memory. */
export async function measure(work: () => unknown, runs = 5): Promise<{ ms: number; megabytes: number }> {
  globalThis.gc?.();
  const before = usedMegabytes();
  await work();
  const megabytes = Math.max(0, usedMegabytes() - before);
  const times: number[] = [];
  while (times.length < runs) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return { ms: median(times), megabytes };
}

/**
 * The time that each rival takes for all items. They take turns on a few items at a time, so that a busy
 * moment slows all alike; each turn counts with its median over the rounds.
 */
export function race<Item>(rivals: ((item: Item) => unknown)[], items: Item[], rounds: number): number[] {
  const totals = rivals.map(() => 0);
  for (let start = 0; start < items.length; start += ITEMS_A_TURN) {
    const turn = items.slice(start, start + ITEMS_A_TURN);
    const times = rivals.map((): number[] => []);
    for (let round = 0; round < rounds; round++)
      rivals.forEach((rival, index) => {
        const began = performance.now();
        for (const item of turn) rival(item);
        times[index].push(performance.now() - began);
      });
    for (const index of totals.keys()) totals[index] += median(times[index]);
  }
  return totals;
}
