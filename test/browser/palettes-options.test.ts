import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { classify } from '../../src/core/model/classify.ts';
import { readPalette } from '../../src/core/model/palette-file.ts';
import { FOOD_GENRES, foodCsv, foodExample, foodPage, TAUGHT, UNSEEN } from '../palettes/food.ts';
import {
  button,
  download,
  expectFoodTags,
  failWrites,
  foodWeb,
  newPalette,
  pickFile,
  search,
  storedText,
} from '../palettes/web.ts';
import { axeViolations } from '../support/axe.ts';
import { type Extension, launch } from '../support/browser.ts';

// These tests are one visit to the options page, and each goes on where the last left off.

let extension: Extension;
let options: Page;
beforeAll(async () => {
  extension = await launch({ route: foodWeb, grantOnRequest: ['tabs', 'https://*/*'] });
  options = await newPalette(extension, 'Recipe', 'Food');
});
afterAll(() => extension.close());

const shows = (text: string | RegExp) => options.getByText(text).first().waitFor();
const go = (view: string) => options.getByRole('link', { name: view, exact: true }).click();
/** Cross-validation is six trainings in a row. */
const REPORT_MS = 180_000;

test('takes a folder for each genre, and leaves out what a browser saved beside the pages', async () => {
  const root = mkdtempSync(join(tmpdir(), 'genrelens-pages-'));
  for (const [index, result] of TAUGHT.entries()) {
    const folder = join(
      root,
      result.genre.toLowerCase().replace('restaurant', 'Restaurant').replace('food', 'Food'),
    );
    mkdirSync(join(folder, `${index}_files`), { recursive: true });
    writeFileSync(join(folder, `${index}.html`), foodPage(result));
    writeFileSync(join(folder, `${index}_files`, 'advert.html'), '<p>An advert');
  }
  await options.locator('input[webkitdirectory]').setInputFiles(root);
  await shows('Added 15 examples.');
  rmSync(root, { recursive: true });
  await shows(/^Trained/);
  expect((await options.locator('.genre-tiles bdi').allTextContents()).sort()).toEqual(
    FOOD_GENRES.toSorted(),
  );
  await expectFoodTags(await extension.open(search('dinner')));
});

test('a bad file or a failed write changes nothing and says why', async () => {
  const before = await storedText(options);
  await pickFile(options, 'CSV or JSON Lines', `${foodCsv(UNSEEN)}\nhttps://a.example,,,`);
  await shows('Line 8 has no genre.');
  const mend = await failWrites(options);
  await pickFile(options, 'CSV or JSON Lines', foodCsv(UNSEEN));
  await shows('The disk is full.');
  await mend();
  expect(await storedText(options)).toBe(before);
});

test(
  'a mislabelled open tab is found in the report, and moved from there',
  async () => {
    const tab = await extension.open(UNSEEN[0].url);
    await options.bringToFront();
    await options.getByRole('combobox', { name: 'Genre', exact: true }).selectOption('Food shop');
    await button(options, 'Open tabs').click();
    await button(options, 'Add these tabs to Food shop').click();
    await shows('Added 1 example to Food shop.');
    await tab.close();

    await options.getByText(/recognised \d+ of 16/).waitFor({ timeout: REPORT_MS });
    await shows('Perhaps in the wrong genre');
    const cell = button(options, '1 of Food shop taken for Recipe');
    await cell.click();
    await button(options, 'Edit Recipe').click();
    expect(await axeViolations(options)).toEqual([]);
    await options.getByLabel(`Genre of ${UNSEEN[0].title}`).first().selectOption('Recipe');
    await cell.waitFor({ state: 'detached' });
    await shows(/^Trained/);
  },
  2 * REPORT_MS,
);

test('a banned word leaves the vocabulary, and the model before it can be brought back', async () => {
  await button(options, 'Ban minutes').click();
  await button(options, 'Release minutes').waitFor();
  await button(options, 'Go back to the previous model').click();
  await shows('It has not learnt your latest changes.');
  await button(options, 'Train now').click();
  await shows(/^Trained\. Testing|^Trained on .*M\.\s*$/);
});

test('exports the file that the command line reads, and imports it after a preview', async () => {
  await button(options, 'Export').click();
  const bare = await download(options, 'Save the file');
  expect(classify(readPalette(bare), foodExample(UNSEEN[1])).genres[0].id).toBe('recipe');
  expect(bare.includes(TAUGHT[0].title)).toBe(false);
  await options.getByLabel('Include the examples').check();
  const whole = await download(options, 'Save the file');

  await button(options, 'Delete the palette').click();
  await shows('Deleted “Food”.');
  await pickFile(options, 'Choose a palette file', whole.subarray(0, 500));
  await shows('cut short');
  await pickFile(options, 'Choose a palette file', 'Not a palette');
  await shows('not a GenreLens palette');
  await pickFile(options, 'Choose a palette file', whole);
  await shows('It comes with 16 examples.');
  expect(await axeViolations(options)).toEqual([]);
  await button(options, 'Import').click();
  await button(options, 'Use Food').click();
  await expectFoodTags(await extension.open(search('dinner')));
});

test('a backup restores everything in another browser, but no switch that lacks its permission', async () => {
  await options.evaluate(
    'chrome.storage.local.set({ readResultPages: true, "engine.on.duckduckgo": true, pinnedGenres: ["recipe"] })',
  );
  await go('Backup');
  const backup = await download(options, 'Save a backup');
  const before = await storedText(options);
  await extension.close();

  extension = await launch({ route: foodWeb });
  options = await extension.openOptions('backup');
  await pickFile(options, 'Choose a backup', backup.subarray(0, -100));
  await shows('The backup is cut short.');
  await pickFile(options, 'Choose a backup', backup);
  await shows('1 palette · 16 examples · 0 corrections');
  expect(await axeViolations(options)).toEqual([]);
  await button(options, 'Replace everything with it').click();
  await shows('Switches that need a permission stay off');
  expect(JSON.parse(await storedText(options))).toEqual(JSON.parse(before));
  await expect
    .poll(() => options.evaluate('chrome.storage.local.get()'))
    .toMatchObject({ readResultPages: false, 'engine.on.duckduckgo': false, pinnedGenres: ['recipe'] });
  await expectFoodTags(await extension.open(search('dinner')));
});
