/**
 * A long job that pauses every few milliseconds to yield its progress, from 0 to 1. Whoever drives it
 * may rest between steps, so that nothing is blocked, or stop asking, which cancels it.
 */
export type Work<Result> = Generator<number, Result, void>;

/** Runs a job to its end without a pause. */
export function finish<Result>(work: Work<Result>, onProgress?: (done: number) => void): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}

/** A job as the part of a larger one that lies between `from` and `to`. */
export function* portion<Result>(work: Work<Result>, from: number, to: number): Work<Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield from + step.value * (to - from);
  }
}

/** For a job made of jobs: `upTo(0.3, job)` runs one as the part from the last mark to 30%. */
export function milestones(): <Result>(mark: number, work: Work<Result>) => Work<Result> {
  let last = 0;
  return (mark, work) => {
    const from = last;
    last = mark;
    return portion(work, from, mark);
  };
}

/** `items.map`, as a job that pauses after every `batch` items. */
export function* mapInSteps<Item, Result>(
  items: readonly Item[],
  batch: number,
  transform: (item: Item, index: number) => Result,
): Work<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    if (results.push(transform(item, results.length)) % batch === 0) yield results.length / items.length;
  }
  return results;
}
