import { finish, type Work } from '../../core/work.ts';
import { percent } from './text.ts';

const REDRAW_MS = 200;
const BAR_CELLS = 24;
const ERASE_LINE = '\r\x1b[K';

let drawnAt = performance.now();
let isShown = false;

/** Shows one passing line on standard error: only on a terminal, and only once there is a wait. */
export function showProgress(line: string): void {
  if (performance.now() - drawnAt < REDRAW_MS || !process.stderr.isTTY) return;
  drawnAt = performance.now();
  isShown = true;
  process.stderr.write(ERASE_LINE + line);
}

export function clearProgress(): void {
  if (isShown) process.stderr.write(ERASE_LINE);
  isShown = false;
}

const bar = (done: number): string => '█'.repeat(Math.round(done * BAR_CELLS)).padEnd(BAR_CELLS, '░');

/** Runs a job to its end behind a progress bar. */
export function withProgress<Result>(doing: string, work: Work<Result>): Result {
  try {
    return finish(work, (done) => showProgress(`${doing} ${bar(done)} ${percent(done)}`));
  } finally {
    clearProgress();
  }
}
