import type { Page, Worker } from 'playwright-core';
import { expect } from 'vitest';
import type { Extension, Route } from '../support/browser.ts';
import { googlePage } from '../support/result-pages.ts';
import { pierce, pressButton, shadowTexts } from '../support/shadow.ts';
import { foodPage, TAUGHT, UNSEEN } from './food.ts';

export const search = (query: string) => `https://www.google.com/search?q=${encodeURIComponent(query)}`;

/** A search for a genre's name finds its five examples, and any other search the unseen results. */
export const foodWeb: Route = (address) => {
  const url = new URL(address);
  if (url.hostname === 'www.google.com') {
    const examples = TAUGHT.filter(({ genre }) => genre === url.searchParams.get('q'));
    return { body: googlePage(examples.length > 0 ? examples : UNSEEN) };
  }
  const result = [...TAUGHT, ...UNSEEN].find((candidate) => candidate.url === address);
  return result && { body: foodPage(result) };
};

export const tagsOf = (page: Page) => shadowTexts(page, 'genrelens-tag');

export const expectFoodTags = (page: Page) =>
  expect
    .poll(async () => (await tagsOf(page)).map((tag) => tag.replace('?', '')))
    .toEqual(UNSEEN.map(({ genre }) => genre));

export async function openTag(page: Page, index: number) {
  await (await pierce(page.locator('genrelens-tag').nth(index).getByRole('button'))).first().click();
}

export async function correctTag(page: Page, index: number, genre: string) {
  await openTag(page, index);
  await pressButton(page, `This is: ${genre}`);
  await pierce(page.getByRole('button', { name: 'Undo' }));
}

/** In the panel of a tag that is open. */
export async function nameNewGenre(page: Page, name: string) {
  await pressButton(page, 'New genre');
  await page.locator('genrelens-tag input:focus').fill(name);
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

export async function pickFile(page: Page, name: string, contents: string | Uint8Array) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, name).click();
  await (await chooser).setFiles({
    name: 'chosen.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(contents),
  });
}

export async function download(page: Page, name: string): Promise<Buffer> {
  const started = page.waitForEvent('download');
  await button(page, name).click();
  return Buffer.concat(await (await (await started).createReadStream()).toArray());
}

/** Makes a palette on the options page, and leaves that page open on it. */
export async function newPalette(extension: Extension, genres: string, name = '') {
  const page = await extension.openOptions('palettes');
  await page.getByLabel('Your genres').fill(genres);
  if (name) await page.getByLabel('Name (optional)').fill(name);
  await button(page, 'Create and use').click();
  await page.getByRole('heading', { name: 'Add examples' }).waitFor();
  return page;
}

/** Makes every write to IndexedDB in a page or worker fail as on a full disk; answers with what mends it. */
export async function failWrites(context: Pick<Worker, 'evaluateHandle'>) {
  const put = await context.evaluateHandle(() => {
    const original = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    return original;
  });
  return () => put.evaluate((original) => void Object.assign(IDBObjectStore.prototype, { put: original }));
}

/** All that the palettes' database holds of examples, pages and corrections, read from a page of the extension. */
export const storedText = (page: Page) =>
  page.evaluate(async () => {
    const answer = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await answer(indexedDB.open('palettes'));
    const tables = ['palettes', 'genres', 'examples', 'bodies', 'corrections'];
    return JSON.stringify(
      await Promise.all(tables.map((name) => answer(database.transaction(name).objectStore(name).getAll()))),
    );
  });
