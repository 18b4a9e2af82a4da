import type { Work } from './work.ts';

const SLICE_MS = 6;

/** Timers are slowed when they nest or their tab is hidden; a message to oneself is not. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = (): void => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** Runs a job a few milliseconds at a time, so that everything else on its thread goes on. */
export async function inSlices<Result>(
  work: Work<Result>,
  onProgress?: (done: number) => void,
  signal?: AbortSignal,
): Promise<Result> {
  let sliceEnd = 0;
  for (;;) {
    if (performance.now() > sliceEnd) {
      await nextTask();
      signal?.throwIfAborted();
      sliceEnd = performance.now() + SLICE_MS;
    }
    const step = work.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}
