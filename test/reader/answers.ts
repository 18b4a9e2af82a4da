import { Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import type { Answer } from '../support/server.ts';

export const redirect = (location: string): Answer => ({ status: 302, headers: { location } });

/** A body that never ends. It is `destroyed` once the other side hangs up. */
export function endless(chunk: string, pause = 1): Readable {
  return Readable.from(
    (async function* () {
      for (;;) yield await delay(pause, chunk);
    })(),
  );
}
