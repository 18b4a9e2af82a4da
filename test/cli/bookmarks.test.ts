import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { type BookmarksFlags, bookmarks } from '../../src/cli/commands/bookmarks.ts';
import { print, remark } from '../../src/cli/terminal/output.ts';
import { readPage } from '../../src/reader/node.ts';

vi.mock('../../src/cli/terminal/output.ts');
vi.mock('../../src/reader/node.ts');

const directory = mkdtempSync(join(tmpdir(), 'genrelens-'));
afterAll(() => rmSync(directory, { recursive: true }));
afterEach(() => vi.resetAllMocks());

async function run(csv: string, flags: BookmarksFlags = {}) {
  const path = join(directory, 'links.csv');
  writeFileSync(path, csv);
  vi.mocked(print).mockClear();
  await bookmarks(path, flags);
  return vi.mocked(print).mock.calls.join('');
}

const SUBJECTS = ['Basalt', 'Opera', 'Algebra', 'Lisbon', 'Oxygen', 'Falcon'];
const OTHERS = ['tyres', 'keyboard', 'sourdough', 'landlord', 'marathon', 'puppy'];
const CSV = [
  'url,title,folder',
  ...SUBJECTS.map((word) => `https://en.wikipedia.org/wiki/${word},${word} - Wikipedia,Bar / Look up`),
  ...OTHERS.map(
    (word) => `https://www.reddit.com/r/${word}/comments/1abc23/,My ${word}? : r/${word},Bar / Threads`,
  ),
  'file:///notes.txt,Notes,Bar',
].join('\n');

test('--json gives bookmarks, folders and the verdict, and uses no network', async () => {
  const report = JSON.parse(await run(CSV, { json: true }));
  expect(report).toMatchObject({
    bookmarks: { length: 12 },
    skipped: 1,
    folders: [
      { path: ['Bar'], type: 'unclear' },
      { path: ['Bar', 'Look up'], type: 'genre' },
      { path: ['Bar', 'Threads'], type: 'genre' },
    ],
    type: 'genre',
    homogeneity: 1,
  });
  const [first] = report.bookmarks;
  expect(first).toMatchObject({
    url: 'https://en.wikipedia.org/wiki/Basalt',
    title: 'Basalt - Wikipedia',
    folder: ['Bar', 'Look up'],
  });
  expect(first.genres[0]).toEqual({ id: 'reference', p: expect.any(Number) });
  expect(readPage).not.toHaveBeenCalled();
});

test('the tree names each folder’s type and each bookmark’s genre', async () => {
  const tree = await run(CSV);
  expect(tree).toMatch(
    /^ {2}Look up\/ \[6 bookmarks; a genre \(reference\)\]\n {4}reference +Basalt - Wikipedia$/m,
  );
  expect(tree).toContain('Read 12 bookmarks in 3 folders; skipped 1');
  expect(tree).toContain('organised by genre');
});

test.each([{}, { json: true }])('terminal escapes stay text with %o', async (flags) => {
  const output = await run('url,title,folder\nhttps://a.example/,\x1b]0;x\x07\x9b2J,\x1b[31m\u202eF', flags);
  expect(output).toContain('\\u001b[31m');
  expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
});

test('--fetch reads each address once, and keeps the label of a dead one', async () => {
  const csv = 'url,title\nhttps://a.example/x,Item\nhttps://a.example/x,Item\nhttps://gone.example/,Gone';
  const before = JSON.parse(await run(csv, { json: true })).bookmarks;
  vi.mocked(readPage).mockImplementation(async (url) =>
    url.includes('gone')
      ? { kind: 'failed', failure: 'dead', cause: 'it answers 404' }
      : { kind: 'file', type: 'video/mp4' },
  );
  const after = JSON.parse(await run(csv, { json: true, fetch: true })).bookmarks;
  expect(vi.mocked(readPage).mock.calls).toEqual([['https://a.example/x'], ['https://gone.example/']]);
  expect(after[0].genres).not.toEqual(before[0].genres);
  expect(after.slice(1)).toEqual([after[0], before[2]]);
  expect(remark).toHaveBeenCalledExactlyOnceWith('https://gone.example/ (dead): it answers 404.');
});

test('an error names the file and the cause', async () => {
  await expect(run('')).rejects.toThrow(/links\.csv: The file is empty/);
});
