import type { Worker } from 'node:worker_threads';
import type { Palette } from '../../core/model/palette.ts';
import { answerRecords, type Task } from './records.ts';
import type { Answer, Reporter, StyleFlags } from './reporter.ts';

/** A shorter job would be over before another thread had warmed up. */
const ALONE_FOR_MS = 300;
/** Enough to keep a worker busy while the main thread does a batch itself. */
export const TASKS_PER_THREAD = 8;

export interface WorkerData {
  palette: Palette;
  flags: StyleFlags;
}

interface Helper {
  worker: Worker;
  /** Who waits for its answers, oldest first. */
  waiting: ((answer: Answer) => void)[];
}

/** Answers batches of records on the main thread and, once the job proves long, on others beside it. */
export class Threads {
  private readonly reporter: Reporter;
  private readonly workerData: WorkerData;
  private readonly most?: number;
  private readonly ready: Helper[] = [];
  private started?: Promise<Worker[]>;
  private busyMs = 0;

  constructor(reporter: Reporter, workerData: WorkerData, most?: number) {
    this.reporter = reporter;
    this.workerData = workerData;
    this.most = most;
  }

  get count(): number {
    return 1 + this.ready.length;
  }

  answer(task: Task): Answer | Promise<Answer> {
    const [idlest] = this.ready.sort((a, b) => a.waiting.length - b.waiting.length);
    if (idlest && idlest.waiting.length < TASKS_PER_THREAD) {
      idlest.worker.postMessage(task);
      return new Promise((resolve) => idlest.waiting.push(resolve));
    }
    if (this.busyMs > ALONE_FOR_MS) this.started ??= this.start();
    const start = performance.now();
    const answer = answerRecords(this.reporter, task);
    this.busyMs += performance.now() - start;
    return answer;
  }

  async close(): Promise<void> {
    for (const worker of (await this.started) ?? []) await worker.terminate();
  }

  private async start(): Promise<Worker[]> {
    const { Worker } = await import('node:worker_threads');
    const { availableParallelism } = await import('node:os');
    return Array.from({ length: (this.most ?? availableParallelism()) - 1 }, () => {
      // The build puts worker.ts beside this code under that name.
      const worker = new Worker(new URL('./classify-worker.js', import.meta.url), {
        workerData: this.workerData,
      });
      const helper: Helper = { worker, waiting: [] };
      return worker.on('message', (message: Answer | 'ready') => {
        if (message === 'ready') this.ready.push(helper);
        else helper.waiting.shift()?.(message);
      });
    });
  }
}
