import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { FOOD_GENRES, foodCsv, TAUGHT, UNSEEN } from '../palettes/food.ts';
import { button, expectFoodTags, foodWeb, newPalette, pickFile, search } from '../palettes/web.ts';
import { liftDeadline } from '../reader/extension-page.ts';
import { type Extension, launch } from '../support/browser.ts';

const WALL = `<title>Just a moment...</title><h1>Verify you are human</h1>
<p>Checking your browser before accessing the site. Enable JavaScript and cookies to continue.</p>`;

let extension: Extension;
let options: Page;
/** While this is set, the slow site does not answer. */
let hold: Promise<void> | undefined = new Promise(() => {});
beforeAll(async () => {
  extension = await launch({
    grant: ['https://*/*'],
    async route(url, request) {
      if (url.includes('slow.example')) await hold;
      return /slow\.example|wall\.example/.test(url) ? { body: WALL } : foodWeb(url, request);
    },
  });
  await liftDeadline(extension.worker);
  options = await newPalette(extension, FOOD_GENRES.join(', '));
});
afterAll(() => extension.close());

const shows = (text: string | RegExp) => options.getByText(text).first().waitFor();
const requestsTo = (host: string) => extension.requests.filter(({ url }) => url.includes(host)).length;

test('a model that cannot be stored is reported, and can be trained again', async () => {
  await extension.worker.evaluate(`{
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (globalThis.diskIsFull) throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, values);
    };
    globalThis.diskIsFull = true;
  }`);
  await pickFile(options, 'CSV or JSON Lines', foodCsv(TAUGHT));
  await shows('The disk is full.');
  await extension.worker.evaluate('globalThis.diskIsFull = false');
  await button(options, 'Train now').click();
  await shows(/^Trained/);
});

test('the last model serves while work goes on, and the work can be cancelled', async () => {
  const addresses = ['https://slow.example/recipes/stew', 'https://wall.example/recipes/pie', UNSEEN[0].url];
  await options.getByLabel('Addresses').fill(addresses.join('\n'));
  await button(options, 'Add to Recipe').click();
  await shows('Reading pages');
  await expect.poll(() => options.getByRole('progressbar').getAttribute('value')).toMatch(/^0\.6/);
  await button(options, 'Cancel').click();
  await shows('It has not learnt your latest changes.');
  await expectFoodTags(await extension.open(search('dinner')));
});

test('work resumes by itself after the worker is stopped and the page is closed, and nothing is fetched twice', async () => {
  await button(options, 'Train now').click();
  await expect.poll(() => requestsTo('slow.example')).toBe(2);
  const address = options.url();
  await options.close();
  hold = undefined;
  await extension.stopWorker();
  await expect.poll(() => requestsTo('slow.example'), { timeout: 90_000 }).toBe(3);

  options = await extension.open(address);
  await shows(/^Trained/);
  expect([requestsTo('wall.example'), requestsTo('ladle.example')]).toEqual([1, 1]);
  expect(await options.getByText('Blocked by the site').count()).toBe(2);
  expect(await options.getByText('Just a moment').count()).toBe(0);
});

test('a stored model that this version cannot use is trained again from its examples', async () => {
  await options.evaluate(async () => {
    const opening = indexedDB.open('palettes');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction('models', 'readwrite');
    const models = transaction.objectStore('models').getAll();
    models.onsuccess = () => {
      for (const model of models.result)
        transaction.objectStore('models').put({ ...model, bytes: new Uint8Array(8) });
    };
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  });
  await options.close();
  await extension.stopWorker();
  await expectFoodTags(await extension.open(search('dinner')));
});
