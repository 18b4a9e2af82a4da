import { clearProgress } from './progress.ts';
import { printable } from './text.ts';

/** Writes to standard output, and waits while its reader is behind. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await new Promise((resolve) => process.stdout.once('drain', resolve));
}

/** A remark on standard error, where it does not mix with the results. */
export function remark(message: string): void {
  clearProgress();
  process.stderr.write(`${printable(message)}\n`);
}

/** Says what went wrong and makes the exit status show it. The command may go on. */
export function complain(message: string): void {
  process.exitCode = 1;
  remark(`genrelens: ${message}`);
}

/** Ends quietly when the reader has seen enough, as `head` does, and loudly when the results are lost. */
export function endWhenOutputCloses(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') complain(`The results cannot be written: ${error.message}`);
    process.exit();
  });
  // Results still matter when nobody reads the remarks.
  process.stderr.on('error', () => {});
}
