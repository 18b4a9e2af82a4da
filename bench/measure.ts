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
