import PQueue from 'p-queue';
import { DEADLINE_MS, MOST_AT_ONCE, MOST_ATTEMPTS, MOST_PER_HOST, PATIENCE_MS } from './limits.ts';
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
  get(host: string): number | undefined | Promise<number | undefined>;
  set(host: string, until: number): unknown;
}

const sleep = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Keeps every request within the limits on time, on requests at once and on a host's patience. */
export class ReadingQueue {
  private readonly all = new PQueue({ concurrency: MOST_AT_ONCE });
  private readonly hosts = new Map<string, PQueue>();
  private readonly pauses: Pauses;

  constructor(pauses: Pauses = new Map()) {
    this.pauses = pauses;
  }

  read(url: URL, transport: Transport, { signal, priority = 0 }: ReadOptions): Promise<Reading> {
    const host = this.queueOf(url.hostname);
    let attempts = 0;
    const unlessPaused = async (): Promise<Reading> => {
      const retryAt = (await this.pauses.get(url.hostname)) ?? 0;
      if (retryAt > Date.now()) return { ...failed('busy', 'the site asked for a pause'), retryAt };
      attempts++;
      return this.attempt(url, transport, signal);
    };
    const patiently = async (): Promise<Reading> => {
      const reading = await this.all.add(unlessPaused, { signal, priority });
      if (reading.kind !== 'failed' || !reading.retryAt) return reading;
      const wait = reading.retryAt - Date.now();
      if (wait > PATIENCE_MS || attempts === MOST_ATTEMPTS) return reading;
      // A busy host is asked for one page at a time, and waiting for it takes no turn from the others.
      host.concurrency = 1;
      await sleep(wait);
      return patiently();
    };
    return host.add(patiently, { signal, priority });
  }

  private queueOf(hostname: string): PQueue {
    let queue = this.hosts.get(hostname);
    if (!queue) {
      queue = new PQueue({ concurrency: MOST_PER_HOST });
      queue.on('idle', () => this.hosts.delete(hostname));
      this.hosts.set(hostname, queue);
    }
    return queue;
  }

  private async attempt(url: URL, transport: Transport, signal?: AbortSignal): Promise<Reading> {
    const request = new AbortController();
    const deadline = setTimeout(() => request.abort(), DEADLINE_MS);
    try {
      const answer = await transport(
        url,
        signal ? AbortSignal.any([signal, request.signal]) : request.signal,
      );
      if ('failure' in answer) return answer;
      const reading = await readAnswer(url, answer);
      if (reading.kind === 'failed' && reading.retryAt) {
        for (const { hostname } of [url, new URL(answer.url)])
          await this.pauses.set(hostname, reading.retryAt);
      }
      return reading;
    } catch (error) {
      const late = `no whole answer came within ${DEADLINE_MS / 1000} s`;
      return failed('unreachable', request.signal.aborted ? late : (error as Error).message);
    } finally {
      clearTimeout(deadline);
      // Closes the connection on whatever is left unread.
      request.abort();
    }
  }
}
