import { lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { readPalette } from '../../src/core/model/palette-file.ts';
import { FOOD_GENRES, foodCsv, foodPage, TAUGHT, UNSEEN } from '../palettes/food.ts';
import { folderWith, fromLines, genrelens, toLines } from './run.ts';

describe('train', () => {
  test.each([[[]], [['--from-scratch']]])('with %j, a palette tells unseen results apart', async (flags) => {
    const folder = folderWith();
    const trained = await genrelens(['train', '--out', 'food', ...flags], toLines(TAUGHT), folder);
    expect(trained).toEqual({ stdout: '', stderr: '', status: 0 });
    const { stdout } = await genrelens(['classify', '--json', '--palette', 'food'], toLines(UNSEEN), folder);
    expect(fromLines(stdout).map(({ genres }) => genres[0].id)).toEqual(UNSEEN.map(({ genre }) => genre));
  });

  test('each option reaches the learner', async () => {
    const folder = folderWith();
    async function trained(flags) {
      await genrelens(['train', '--out', 'food', ...flags.split(' ')], toLines(TAUGHT), folder);
      return readFileSync(join(folder, 'food'));
    }
    expect(readPalette(await trained('--extend')).genres).toHaveLength(13 + FOOD_GENRES.length);
    const files = new Set();
    for (const flags of [
      '--from-scratch',
      '--method paper',
      '--method paper --size 5',
      '--method paper --size 5 --miner wcc',
    ])
      files.add((await trained(flags)).toString('base64'));
    expect(files.size).toBe(4);
  });

  test('CSV and JSON Lines give the same bytes, and a link is written through', async () => {
    const folder = folderWith({
      'food.csv': `My examples\r\n\r\n${foodCsv(TAUGHT).replaceAll('\n', '\r\n')}`,
      b: 'old',
    });
    symlinkSync('b', join(folder, 'link'));
    await genrelens(['train', '--name', 'Food', '--out', 'a'], toLines(TAUGHT), folder);
    await genrelens(['train', '--name', 'Food', '--out', 'link', 'food.csv'], '', folder);
    const [a, b] = ['a', 'b'].map((name) => readFileSync(join(folder, name)));
    expect(a.equals(b)).toBe(true);
    expect(readPalette(a).name).toBe('Food');
    expect(lstatSync(join(folder, 'link')).isSymbolicLink()).toBe(true);
  });

  test.each([
    [[], '', 'no examples'],
    [[], `${toLines(TAUGHT)}{"title":"x"}`, 'Line 16 has no genre'],
    [[], JSON.stringify(TAUGHT, null, 2), 'on a line of its own'],
    [['missing.jsonl'], '', 'missing.jsonl: no such file'],
    [['--method', 'magic'], '', 'zones, paper'],
    [['--extend', '--from-scratch'], '', 'cannot be used with'],
    [['--name', 'n'.repeat(101)], toLines(TAUGHT), 'at most 100 characters'],
    [['--out', 'nowhere/food'], toLines(TAUGHT), 'nowhere/food: no such file'],
  ])('failure %# names its cause and leaves the old file', async (args, input, message) => {
    const folder = folderWith({ food: 'old' });
    const { stderr, status } = await genrelens(['train', '--out', 'food', ...args], input, folder);
    expect({ stderr, status }).toEqual({ stderr: expect.stringContaining(message), status: 1 });
    expect(readdirSync(folder)).toEqual(['food']);
    expect(readFileSync(join(folder, 'food'), 'utf8')).toBe('old');
  });
});

describe('evaluate', () => {
  const shop = {
    url: 'https://shop.example/products/kettle',
    title: 'Buy a kettle',
    snippet: '$29. Add to cart.',
  };
  const labelled = toLines([
    { ...shop, id: 1, genre: 'shop' },
    { ...shop, id: 2, genre: 'help', also: ['shop'] },
    { ...shop, id: 3, genre: 'news' },
  ]);

  test('scores the shipped palette, as JSON and as tables', async () => {
    expect(JSON.parse((await genrelens(['evaluate', '--json'], labelled)).stdout)).toMatchObject({
      accuracy: 2 / 3,
      strictAccuracy: 1 / 3,
      errors: [{ id: 3, genre: 'news', guess: 'shop' }],
    });
    const { stdout } = await genrelens(['evaluate'], labelled);
    expect(stdout).toMatch(/^shop +2 +3 +2 +0\.667 +1\.000 +0\.800$/m);
    expect(stdout).toMatch(/^news +shop +\d+% +3: Buy a kettle$/m);
  });

  test('cross-validates pages with genres of their own', async () => {
    const pages = [...TAUGHT, ...UNSEEN].map((result) => ({ html: foodPage(result), genre: result.genre }));
    const { stdout } = await genrelens(
      ['evaluate', '--json', '--folds', '3', '--from-scratch'],
      toLines(pages),
    );
    const { count, accuracy, genres } = JSON.parse(stdout);
    expect([count, genres.map(({ id }) => id)]).toEqual([21, FOOD_GENRES.toSorted()]);
    expect(accuracy).toBeGreaterThan(0.7);
  });

  test('--by-site keeps a site from vouching for itself', async () => {
    const records = ['ant', 'bee', 'cat'].flatMap((genre) =>
      [1, 2, 3, 4, 5, 6].map((n) => ({
        url: `https://n${n}.${genre}.com/`,
        title: `${genre} ${genre}s`,
        genre,
      })),
    );
    const accuracy = async (...flags) =>
      JSON.parse(
        (
          await genrelens(
            ['evaluate', '--json', '--from-scratch', '--folds', '3', ...flags],
            toLines(records),
          )
        ).stdout,
      ).accuracy;
    expect([await accuracy(), await accuracy('--by-site')]).toEqual([1, 0]);
  });

  test.each([
    [['--by-site'], labelled, 'need --folds'],
    [['--folds', '2', '--by-site'], labelled, '2 folds need as many sites, and there are 1'],
    [[], '', 'no labelled records'],
  ])('%j is refused with its cause', async (flags, input, message) => {
    expect(await genrelens(['evaluate', ...flags], input)).toEqual({
      stdout: '',
      stderr: expect.stringContaining(message),
      status: 1,
    });
  });
});

test('--version and --help answer', async () => {
  expect((await genrelens(['--version'])).stdout).toBe(`${version}\n`);
  for (const command of ['classify', 'train', 'evaluate', 'bookmarks', 'open'])
    expect((await genrelens([command, '--help'])).stdout).toContain(`Usage: genrelens ${command}`);
});
