import PQueue from 'p-queue';
import { Host } from './host.ts';
import { DEADLINE_MS, MOST_AT_ONCE, PATIENCE_MS } from './limits.ts';
import { type FailedReading, failed, type Reading } from './reading.ts';
import { type Answer, readAnswer } from './response.ts';

export interface ReadOptions {
  /** Aborting it rejects the reading with its reason. Every other failure is a value. */
  signal?: AbortSignal;
  /** Higher goes first; 0 unless given. */
  priority?: number;
}

/** Sends a request and follows its redirects, or declines to. */
export type Transport = (url: URL, signal: AbortSignal) => Promise<Answer | FailedReading>;

/** Until when each host wants to be left alone. */
export interface Pauses {
  get(hostname: string): number | undefined | Promise<number | undefined>;
  set(hostname: string, until: number): unknown;
}

const sleep = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

async function readInTime(url: URL, transport: Transport, signal: AbortSignal): Promise<Reading> {
  const request = new AbortController();
  const deadline = setTimeout(() => request.abort(), DEADLINE_MS);
  try {
    const answer = await transport(url, AbortSignal.any([signal, request.signal]));
    return 'failure' in answer ? answer : await readAnswer(url, answer);
  } catch (error) {
    const late = `no whole answer came within ${DEADLINE_MS / 1000} s`;
    return failed('unreachable', request.signal.aborted ? late : (error as Error).message);
  } finally {
    clearTimeout(deadline);
    // Closes the connection on whatever is left unread.
    request.abort();
  }
}

/** Keeps every request within the limits on time, on requests at once and on what a host will bear. */
export class ReadingQueue {
  private readonly all = new PQueue({ concurrency: MOST_AT_ONCE });
  private readonly hosts = new Map<string, Host>();
  private readonly pauses: Pauses;

  constructor(pauses: Pauses = new Map()) {
    this.pauses = pauses;
  }

  read(url: URL, transport: Transport, { priority = 0, signal: given }: ReadOptions): Promise<Reading> {
    // A signal of its own, or thousands of readings would pile their listeners on the caller's.
    const signal = AbortSignal.any(given ? [given] : []);
    const host = this.hostNamed(url.hostname);
    const pauseLeft = async (): Promise<number> => ((await this.pauses.get(url.hostname)) ?? 0) - Date.now();

    const attempt = async (): Promise<Reading | undefined> => {
      // The host may have asked for a pause while this request stood in line.
      if ((await pauseLeft()) > 0) return undefined;
      const reading = await readInTime(url, transport, signal);
      if (reading.kind === 'failed' && reading.retryAt) {
        await this.pauses.set(
          url.hostname,
          Math.max(host.wasBusy(reading.retryAt), Date.now() + (await pauseLeft())),
        );
        return undefined;
      }
      host.answered();
      return reading;
    };

    // Waiting for a busy host takes no turn from the others.
    const patiently = async (): Promise<Reading> => {
      const pause = await pauseLeft();
      if (pause > PATIENCE_MS)
        return {
          ...failed('busy', 'the site asks for a pause (too many requests)'),
          retryAt: Date.now() + pause,
        };
      if (pause > 0 || host.gap > 0) await sleep(Math.max(pause, host.gap));
      return (await this.all.add(attempt, { signal, priority })) ?? patiently();
    };

    return host.queue.add(patiently, { signal, priority });
  }

  private hostNamed(hostname: string): Host {
    const known = this.hosts.get(hostname);
    if (known) return known;
    const host = new Host();
    host.queue.on('idle', () => host.gap === 0 && this.hosts.delete(hostname));
    this.hosts.set(hostname, host);
    return host;
  }
}
