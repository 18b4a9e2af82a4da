import { setTimeout as delay } from 'node:timers/promises';

const PATIENCE = 45_000;

/** Waits for `look` to find something, and returns it. Unlike `expect.poll` it also works in benchmarks. */
export async function until<Value>(
  what: string,
  look: () => Value | Promise<Value>,
): Promise<NonNullable<Value>> {
  for (const start = Date.now(); Date.now() - start < PATIENCE; await delay(50)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}`);
}
