import PQueue from 'p-queue';
import { MOST_PER_HOST } from './limits.ts';

const FIRST_GAP_MS = 600;
const LONGEST_GAP_MS = 5000;
const MOST_REFUSALS_IN_A_ROW = 3;
const REST_MS = 60_000;

/** The requests for one host, and the pace that it has shown it will bear. */
export class Host {
  readonly queue = new PQueue({ concurrency: MOST_PER_HOST });
  /** How long to wait before each request. */
  gap = 0;
  private refusalsInARow = 0;

  answered(): void {
    this.refusalsInARow = 0;
  }

  /** Slows down to one request at a time, ever further apart. Returns when the next may be sent. */
  wasBusy(retryAt: number): number {
    this.queue.concurrency = 1;
    this.gap = Math.min(2 * this.gap || FIRST_GAP_MS, LONGEST_GAP_MS);
    return ++this.refusalsInARow < MOST_REFUSALS_IN_A_ROW ? retryAt : Math.max(retryAt, Date.now() + REST_MS);
  }
}
