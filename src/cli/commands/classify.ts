import { InOrder } from '../classify/in-order.ts';
import { createReporter, type StyleFlags } from '../classify/reporter.ts';
import { TASKS_PER_THREAD, Threads } from '../classify/threads.ts';
import { aboutFile, loadPalette } from '../files.ts';
import { batchesOf, inputName, openInput, STANDARD_INPUT } from '../lines.ts';

export interface ClassifyFlags extends StyleFlags {
  palette?: string;
  jobs?: number;
}

const RECORDS_FILE = /^(?!https?:\/\/).*\.(jsonl|ndjson)$/is;
/** Enough for the reader to find other hosts while one is slow. */
const PAGES_AHEAD = 32;

/** Writes the genres of records, files, folders and addresses, in their order. */
export async function classify(inputs: string[], flags: ClassifyFlags): Promise<void> {
  const palette = loadPalette(flags.palette);
  const reporter = await createReporter(palette, flags);
  const threads = new Threads(reporter, { palette, flags }, flags.jobs);
  const answers = new InOrder(reporter.heading);

  for (const input of inputs.length > 0 ? inputs : [STANDARD_INPUT]) {
    const source = inputName(input);
    try {
      if (input === STANDARD_INPUT || RECORDS_FILE.test(input)) {
        for await (const batch of batchesOf(openInput(input)))
          await answers.add(threads.answer({ source, batch }), 2 * TASKS_PER_THREAD * threads.count);
      } else {
        const { answerPage, pagesOf } = await import('../classify/pages.ts');
        for (const page of pagesOf(input)) await answers.add(answerPage(reporter, page), PAGES_AHEAD);
      }
    } catch (error) {
      await answers.add(reporter.fail(input, aboutFile(source, error).message), PAGES_AHEAD);
    }
  }
  await answers.end();
  await threads.close();
}
