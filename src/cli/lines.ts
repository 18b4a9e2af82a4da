import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { InputError } from '../core/input-error.ts';

export const MAX_LINE_MEGABYTES = 64;
export const STANDARD_INPUT = '-';

const [LF, CR, SPACE] = [10, 13, 32];

/** Whole lines as they arrived, still in bytes, so that another thread can do all the work on them. */
export interface Batch {
  firstLine: number;
  /** Absent for one line that is too long. */
  bytes?: Uint8Array;
}

export interface Line {
  number: number;
  /** Throws an InputError if the line is too long or no text. */
  text(): string;
}

/** The bytes of a file, or of standard input for `-`. */
export function openInput(path: string): AsyncIterable<Buffer> {
  if (path !== STANDARD_INPUT) return createReadStream(path);
  if (process.stdin.isTTY)
    throw new InputError('no_input', 'Nothing to read. Name a file or pipe records in.');
  return process.stdin;
}

/** How messages call an input. */
export const inputName = (path: string): string => (path === STANDARD_INPUT ? 'standard input' : path);

/** Makes every line end one LF, in place. */
function unifyLineEnds(chunk: Buffer, followsCr: boolean): void {
  if (followsCr && chunk[0] === LF) chunk[0] = SPACE;
  for (let at = chunk.indexOf(CR); at >= 0; at = chunk.indexOf(CR, at + 1))
    chunk[at] = chunk[at + 1] === LF ? SPACE : LF;
}

/** Cuts a stream at line ends, holding no more than one line and one chunk. */
export async function* batchesOf(
  chunks: AsyncIterable<Buffer>,
  longest: number = MAX_LINE_MEGABYTES << 20,
): AsyncGenerator<Batch> {
  let firstLine = 1;
  let begun: Buffer[] = [];
  let begunLength = 0;
  let followsCr = false;
  for await (let chunk of chunks) {
    const endsInCr = chunk.at(-1) === CR;
    unifyLineEnds(chunk, followsCr);
    followsCr = endsInCr;

    const firstEnd = chunk.indexOf(LF);
    const lineLength = begunLength + (firstEnd < 0 ? chunk.length : firstEnd);
    if (lineLength > longest) {
      if (begunLength <= longest) yield { firstLine: firstLine++ };
      [begun, begunLength] = [[], firstEnd < 0 ? lineLength : 0];
      if (firstEnd < 0) continue;
      chunk = chunk.subarray(firstEnd + 1);
    }

    const whole = chunk.lastIndexOf(LF) + 1;
    if (whole > 0) {
      yield { firstLine, bytes: Buffer.concat([...begun, chunk.subarray(0, whole)]) };
      for (let at = chunk.indexOf(LF); at >= 0; at = chunk.indexOf(LF, at + 1)) firstLine++;
      [begun, begunLength] = [[], 0];
    }
    begun.push(chunk.subarray(whole));
    begunLength += chunk.length - whole;
  }
  if (begun.length > 0 && begunLength > 0) yield { firstLine, bytes: Buffer.concat(begun) };
}

function textOf(bytes: Buffer | undefined, line: number): string {
  if (!bytes) throw new InputError('line_oversized', `Line ${line} is longer than ${MAX_LINE_MEGABYTES} MB.`);
  if (!isUtf8(bytes))
    throw new InputError('records_encoding', `Line ${line} is not UTF-8 text. Save the records as UTF-8.`);
  return bytes.toString();
}

export function linesOf({ firstLine, bytes }: Batch): Line[] {
  if (!bytes) return [{ number: firstLine, text: () => textOf(undefined, firstLine) }];
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const lines: Line[] = [];
  for (let start = 0; start < buffer.length; ) {
    const end = buffer.indexOf(LF, start);
    const line = buffer.subarray(start, end < 0 ? undefined : end);
    const number = firstLine + lines.length;
    lines.push({ number, text: () => textOf(line, number) });
    start += line.length + 1;
  }
  return lines;
}
