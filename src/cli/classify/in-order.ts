import { complain, print } from '../terminal/output.ts';
import { clearProgress, showProgress } from '../terminal/progress.ts';
import type { Answer } from './reporter.ts';

/** Prints answers in the order of their questions, each as soon as those before it are out. */
export class InOrder {
  private readonly unprinted: Promise<void>[] = [];
  private heading: string;
  private lines = 0;

  constructor(heading: string) {
    this.heading = heading;
  }

  /** Waits while more than `most` answers are unprinted, which bounds memory and slows the input. */
  async add(answer: Answer | Promise<Answer>, most: number): Promise<void> {
    this.unprinted.push(Promise.all([answer, this.unprinted.at(-1)]).then(([ready]) => this.write(ready)));
    while (this.unprinted.length > most) await this.unprinted.shift();
  }

  async end(): Promise<void> {
    await this.unprinted.at(-1);
    clearProgress();
  }

  private async write({ output, problems }: Answer): Promise<void> {
    for (const problem of problems) complain(problem);
    if (!output) return;
    await print(this.heading + output);
    this.heading = '';
    // On a terminal the answers themselves show progress.
    if (process.stdout.isTTY) return;
    for (let at = output.indexOf('\n'); at >= 0; at = output.indexOf('\n', at + 1)) this.lines++;
    showProgress(`${this.lines} lines written`);
  }
}
