import { InputError } from '../../core/input-error.ts';
import { parseLine, readRecord } from '../../core/records/record.ts';
import { type Batch, type Line, linesOf } from '../lines.ts';
import type { Answer, Reporter } from './reporter.ts';

/** A batch of records, and the name of their file. */
export interface Task {
  source: string;
  batch: Batch;
}

function answerLine(reporter: Reporter, source: string, line: Line): Answer | undefined {
  let id: unknown;
  try {
    const text = line.text();
    if (!text.trim()) return undefined;
    const record = parseLine(text, line.number);
    const given = (record as { id?: unknown } | null)?.id;
    // Parsing has already rounded such a number, and the answer would go out under another id.
    if (typeof given === 'number' && Math.abs(given) > Number.MAX_SAFE_INTEGER)
      throw new InputError('record_id', `Line ${line.number}: "id" is too large a number. Put it in quotes.`);
    id = given;
    return reporter.report(id, readRecord(record, line.number).document);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return reporter.fail(id, `${source}: ${error.message}`);
  }
}

export function answerRecords(reporter: Reporter, { source, batch }: Task): Answer {
  const answers = linesOf(batch).flatMap((line) => answerLine(reporter, source, line) ?? []);
  return {
    output: answers.map(({ output }) => output).join(''),
    problems: answers.flatMap(({ problems }) => problems),
  };
}
