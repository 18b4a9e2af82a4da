import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { TAUGHT } from '../palettes/food.ts';
import { forumPage } from '../reader/pages.ts';
import { serveWeb } from '../support/server.ts';
import { folderWith, fromLines, genrelens, start, toLines } from './run.ts';

const SHOP = {
  url: 'https://shop.example/products/kettle',
  title: 'Buy a kettle',
  snippet: '$29. Add to cart.',
};
const bestOf = (stdout) => fromLines(stdout).map(({ id, genres }) => [id, genres?.[0].id]);
const numbered = (from, count) =>
  toLines(
    Array.from({ length: count }, (_, at) => ({ ...TAUGHT[(from + at) % TAUGHT.length], id: from + at })),
  );

describe('records', () => {
  test('each gets its line, in order, with every genre ranked', async () => {
    const records = [{ id: 'a', ...SHOP }, { id: 7, html: forumPage() }, SHOP];
    const { stdout, stderr, status } = await genrelens(['classify', '--json'], toLines(records));
    expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
    expect(bestOf(stdout)).toEqual([
      ['a', 'shop'],
      [7, 'discussion'],
      [null, 'shop'],
    ]);
    const [first] = fromLines(stdout);
    expect(Object.keys(first)).toEqual(['id', 'genres', 'sure', 'fits', 'blocked']);
    const shares = first.genres.map(({ p }) => p);
    expect(shares).toHaveLength(13);
    expect(shares).toEqual(shares.toSorted((a, b) => b - a));
    expect(shares.reduce((sum, p) => sum + p)).toBeCloseTo(1, 4);
  });

  test('a bad one is named with its cause and keeps its place', async () => {
    const input = Buffer.concat([
      Buffer.from(
        '\ufeff{"id":1,"title":"a"}\r\n\r\n{"id":2,\n{"id":3,"title":5}\n{"id":12345678901234567890}\n',
      ),
      Buffer.from('{"id":5,"title":"café"}\n', 'latin1'),
      Buffer.from(JSON.stringify({ id: 6, ...SHOP })),
    ]);
    const { stdout, stderr, status } = await genrelens(['classify', '--json'], input);
    expect(status).toBe(1);
    expect(fromLines(stdout).map(({ id, error }) => [id, Boolean(error)])).toEqual([
      [1, false],
      [null, true],
      [3, true],
      [null, true],
      [null, true],
      [6, false],
    ]);
    expect(stderr).toMatch(
      /Line 3 is not a JSON.*\n.*Line 4: "title".*\n.*Line 5: "id".*\n.*Line 6 is not UTF-8/,
    );
  });

  test('a line past the limit is refused and the next is answered', async () => {
    const input = toLines([
      { id: 1, text: 'x'.repeat(64 << 20) },
      { id: 2, ...SHOP },
    ]);
    const { stdout, stderr } = await genrelens(['classify', '--json'], input);
    expect(stderr).toContain('Line 1 is longer than 64 MB');
    expect(bestOf(stdout)).toEqual([
      [null, undefined],
      [2, 'shop'],
    ]);
  });

  test('each is answered before the next is sent', async () => {
    const child = start(['classify', '--json']);
    const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
    for (const id of [0, 1, 2]) {
      child.stdin.write(numbered(id, 1));
      expect(JSON.parse((await answers.next()).value).id).toBe(id);
    }
    child.stdin.end();
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  test('a closed pipe ends the command quietly', async () => {
    const child = start(['classify', '--json']);
    child.stdin.on('error', () => {}).write(numbered(0, 5000));
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
  });

  test('other threads join a long job, and change nothing in its output', async () => {
    const folder = folderWith({
      'spy.cjs': `require('node:worker_threads').parentPort?.once('message', () => require('node:fs').writeFileSync('helped', ''))`,
    });
    vi.stubEnv('NODE_OPTIONS', '--require ./spy.cjs');
    const child = start(['classify', '--json', '--jobs', '3'], folder);
    vi.unstubAllEnvs();
    const output = text(child.stdout);
    let count = 0;
    for (let roundsLeft = 4; roundsLeft > 0; count += 500) {
      await new Promise((resolve) => child.stdin.write(numbered(count, 500), resolve));
      if (existsSync(join(folder, 'helped'))) roundsLeft--;
    }
    child.stdin.end();
    const alone = fromLines((await genrelens(['classify', '--json'], numbered(0, TAUGHT.length))).stdout);
    const expected = Array.from({ length: count }, (_, id) => ({ ...alone[id % alone.length], id }));
    expect((await output) === toLines(expected)).toBe(true);
  });
});

describe('pages', () => {
  test('files and folders are read in order, past those that fail', async () => {
    const folder = folderWith({
      'saved/b.HTM': forumPage(),
      'saved/a/deep.html': Buffer.from(`\ufeff${forumPage()}`, 'utf16le'),
      'saved/style.css': 'p {}',
      'empty/note.css': '',
      'paper.pdf': '%PDF-1.7',
      'blank.html': ' ',
      'results.jsonl': toLines([{ id: 'r', ...SHOP }]),
    });
    const inputs = ['missing.html', 'saved', 'paper.pdf', 'empty', 'blank.html', 'results.jsonl'];
    const { stdout, stderr, status } = await genrelens(['classify', '--json', ...inputs], '', folder);
    expect(bestOf(stdout).filter(([, genre]) => genre)).toEqual([
      [join('saved', 'a', 'deep.html'), 'discussion'],
      [join('saved', 'b.HTM'), 'discussion'],
      ['r', 'shop'],
    ]);
    expect(stderr).toMatch(
      /missing.html: no such file.*\n.*paper.pdf: This is not HTML.*\n.*empty: .*no HTML.*\n.*blank.html: .*empty/,
    );
    expect(status).toBe(1);
  });

  test('a typed address is fetched, and one in a record never', async () => {
    const web = await serveWeb((url) => (url.endsWith('/t/1') ? { body: forumPage() } : undefined));
    onTestFinished(web.close);
    const [thread, gone, unasked] = ['t/1', 'gone', 'unasked'].map(
      (path) => `http://127.0.0.1:${web.port}/${path}`,
    );
    const input = toLines([{ ...SHOP, id: 1, url: unasked }]);
    const { stdout, stderr, status } = await genrelens(['classify', '--json', thread, gone, '-'], input);
    expect(bestOf(stdout)).toEqual([
      [thread, 'discussion'],
      [gone, undefined],
      [1, 'shop'],
    ]);
    expect(stderr).toMatch(/\/gone: .*404/);
    expect(status).toBe(1);
    expect(web.requests.map(({ url }) => url).sort()).toEqual([gone, thread]);
  });
});

describe('the table', () => {
  test('gives the genre and, when asked, its evidence', async () => {
    const { stdout } = await genrelens(['classify', '--explain'], toLines([{ id: 'k', ...SHOP }]));
    expect(stdout).toMatch(/^Genre +P +Verdict +Also +Page\nshop +\d+% +sure +k: Buy a kettle\n/);
    expect(stdout).toMatch(/\+\d\.\d\d +(buy|cart|products) \((title|snippet|path)\)/);
  });

  test.each([[[]], [['--json']]])('no text reaches the terminal as a control, with %j', async (flags) => {
    const hostile = '\x1b]0;owned\x07\x9b2J\u202e\rX';
    const input = toLines([{ id: hostile, title: hostile }]);
    const { stdout, stderr } = await genrelens(['classify', '--explain', ...flags, '-', hostile], input);
    for (const output of [stdout, stderr]) {
      expect(output).toContain('\\u001b]0;owned');
      expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    }
  });
});

test.each([
  [['--palette', 'nothing.genrelens'], 'nothing.genrelens: no such file'],
  [['--palette', 'package.json'], 'package.json: This is not a GenreLens palette'],
  [['--jobs', '0'], 'whole number from 1'],
  [['--jsno'], 'Did you mean --json?'],
])('classify %j is refused with its cause', async (flags, message) => {
  expect(await genrelens(['classify', ...flags])).toEqual({
    stdout: '',
    stderr: expect.stringContaining(message),
    status: 1,
  });
});
