import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as library from 'genrelens';
import { expect, test } from 'vitest';
import { TAUGHT, UNSEEN } from '../palettes/food.ts';
import { forumPage } from '../reader/pages.ts';
import { folderWith, genrelens, toLines } from './run.ts';

const shipped = await library.loadPalette();

test('a page is classified and explained, and a bad one is refused', () => {
  const page = { html: forumPage() };
  expect(library.classify(shipped, page).genres[0].id).toBe('discussion');
  expect(
    library
      .explain(shipped, page)
      .map(({ text }) => text)
      .join(),
  ).toMatch(/forum|thread|reply|post/);
  expect(() => library.classify(shipped, { title: 5 })).toThrow(library.InputError);
});

test('it trains the very palette that the command does', async () => {
  const progress = [];
  const food = await library.train(TAUGHT, { base: shipped, onProgress: (done) => progress.push(done) });
  const folder = folderWith();
  await genrelens(['train', '--out', 'food'], toLines(TAUGHT), folder);
  const fromCommand = await library.loadPalette(new URL(`file://${folder}/food`));
  expect(Buffer.compare(library.writePalette(food), library.writePalette(fromCommand))).toBe(0);
  expect(library.evaluate(food, UNSEEN).accuracy).toBe(1);
  expect(progress.at(-1)).toBeGreaterThan(0.5);
  await expect(library.train(TAUGHT, { signal: AbortSignal.abort() })).rejects.toThrow('aborted');
});

test('folders are analysed from a list', async () => {
  const filed = TAUGHT.map(({ url, title, genre }) => ({ url, title, folder: ['Food', genre] }));
  const { bookmarks, folders, skipped } = await library.analyseFolders(shipped, [
    ...filed,
    { url: 'about:blank', title: '', folder: [] },
  ]);
  expect(bookmarks).toMatchObject(filed);
  expect(bookmarks.at(-1).genres[0].id).toBe('shop');
  expect(folders.map(({ path }) => path.join('/'))).toEqual([
    'Food',
    'Food/Recipe',
    'Food/Restaurant review',
    'Food/Food shop',
  ]);
  expect(skipped).toBe(1);
});

test('its types need no other package, and catch a mistake', () => {
  const cwd = folderWith({
    'use.mts': `import { classify, loadPalette } from 'genrelens';
      export const p: number = classify(await loadPalette(), { title: 'a' }).genres[0].p;
      // @ts-expect-error
      classify(await loadPalette(), { title: 5 });`,
  });
  for (const part of ['package.json', 'dist/library'])
    cpSync(part, join(cwd, 'node_modules/genrelens', part), { recursive: true });
  const options = '--noEmit --strict --module nodenext --target es2023 use.mts'.split(' ');
  const { stdout, status } = spawnSync(resolve('node_modules/.bin/tsc'), options, { cwd, encoding: 'utf8' });
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});
