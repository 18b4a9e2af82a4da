import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe } from 'vitest';

/** The research data lies beside the checkout and is no part of it. */
export const DATA_DIR: string = resolve(process.env.DATA_DIR ?? '../shared/data');

export const hasData: boolean = existsSync(DATA_DIR);

/** A path within the research data, such as `dataPath('serps/google')`. */
export const dataPath = (...parts: string[]): string => resolve(DATA_DIR, ...parts);

/** A suite that needs the research data. Without it the body never runs, and the report names the suite as left out. */
export function describeWithData(name: string, body: () => void): void {
  describe(name, hasData ? body : (test) => test.skip(`needs ${DATA_DIR}`));
}
