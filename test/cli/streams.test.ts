import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { InOrder } from '../../src/cli/classify/in-order.ts';
import { batchesOf, linesOf } from '../../src/cli/lines.ts';
import { table } from '../../src/cli/terminal/table.ts';
import { jsonLine } from '../../src/cli/terminal/text.ts';

test('lines and their numbers are the same wherever the chunks are cut', async () => {
  const pieces = fc.array(fc.constantFrom('a', 'é', '日', '\n', '\r', '\r\n', 'x'.repeat(40)), {
    maxLength: 14,
  });
  const property = fc.asyncProperty(pieces, fc.integer({ min: 1, max: 30 }), async (parts, size) => {
    const whole = parts.join('');
    const expected = whole
      .split(/\r\n?|\n/)
      .map((line, at) => [at + 1, line.includes('x') ? 'too long' : line]);
    fc.pre(expected.every(([, line]) => Buffer.byteLength(line) < 28));
    const bytes = Buffer.from(whole);
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
      bytes.subarray(at * size, (at + 1) * size),
    );
    const found = [];
    for await (const batch of batchesOf(Readable.from(chunks), 30))
      for (const line of linesOf(batch))
        found.push([line.number, batch.bytes ? line.text().trim() : 'too long']);
    expect(found.filter(([, line]) => line)).toEqual(expected.filter(([, line]) => line));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('answers go out in order, and none is taken in while the reader is behind', async () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(false);
  onTestFinished(() => write.mockRestore());
  const answers = new InOrder('');
  await answers.add(nextTurn({ output: 'slow', problems: [] }), 1);
  const taken = vi.fn();
  const adding = answers.add({ output: 'quick', problems: [] }, 1).then(taken);
  await nextTurn();
  await nextTurn();
  expect([write.mock.calls, taken.mock.calls]).toEqual([[['slow']], []]);
  write.mockReturnValue(true);
  process.stdout.emit('drain');
  await adding;
  await answers.end();
  expect(write.mock.calls).toEqual([['slow'], ['quick']]);
});

test('wide and combining characters line up', () => {
  expect(
    table(
      [
        ['日本語', '1'],
        ['e\u0301', '22'],
        ['a\nb', ''],
      ],
      [1],
    ),
  ).toBe('日本語   1\ne\u0301       22\na b\n');
});

test('JSON made safe for a terminal parses to the same value', () => {
  const texts = fc.string({
    unit: fc.integer({ min: 0, max: 0x2100 }).map((code) => String.fromCharCode(code)),
  });
  fc.assert(
    fc.property(texts, (text) => JSON.parse(jsonLine(text)) === text),
    { seed: 1 },
  );
});
