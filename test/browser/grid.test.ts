import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import { type Extension, launch } from '../support/browser.ts';
import { bingPage, googlePage } from '../support/result-pages.ts';
import { accessibleNames, pierce, pressButton } from '../support/shadow.ts';

const result = (url: string, title: string, snippet: string) => ({ url, title, snippet });

const CARS = [
  result(
    'https://en.wikipedia.org/wiki/Jaguar_Cars',
    'Jaguar Cars - Wikipedia',
    'A British maker of luxury cars.',
  ),
  result(
    'https://www.reddit.com/r/cars/comments/1abc23/jaguar/',
    'Are Jaguar cars reliable? : r/cars',
    'Luxury cars cost a lot to run.',
  ),
  result(
    'https://www.ebay.com/itm/123456789012',
    'Jaguar luxury cars for sale | eBay',
    'Buy cars with free shipping.',
  ),
];
const CATS = [
  result('https://en.wikipedia.org/wiki/Jaguar', 'Jaguar - Wikipedia', 'A large cat of the rainforest.'),
  result(
    'https://www.youtube.com/watch?v=abcdefghijk',
    'Jaguar hunts in the rainforest - YouTube',
    'The big cat on film.',
  ),
  result(
    'https://www.reddit.com/r/zoo/comments/1def45/cat/',
    '<img src=x> Jaguar cat : r/zoo',
    'Seen in the rainforest.',
  ),
];
const HIDDEN = {
  ...result('https://www.zoo.example/a/b', 'Jaguar at the zoo', 'Our cat.'),
  href: '/goto?url=CAESopaque',
};

let extension: Extension;
beforeAll(async () => {
  extension = await launch({
    route(url) {
      const { hostname, pathname, searchParams } = new URL(url);
      if (pathname !== '/search') return undefined;
      const query = searchParams.get('q') ?? '';
      const results = query === 'hidden' ? [HIDDEN] : searchParams.has('start') ? CATS : CARS;
      const build = hostname.includes('bing') ? bingPage : googlePage;
      return { body: build(results, { query, dark: searchParams.has('dark') }) };
    },
  });
});
afterAll(() => extension.close());

async function openGrid(page: Page) {
  await pressButton(page, /^Grid$/);
  return pierce(page.getByRole('table'));
}

const titlesOf = (results: { title: string }[]) => results.map(({ title }) => title).sort();
const titlesIn = async (page: Page) =>
  (await (await openGrid(page)).getByRole('link').allTextContents()).sort();
const storedTabs = () =>
  extension.worker.evaluate(async () =>
    Object.keys(await chrome.storage.session.get()).filter((key) => key.startsWith('grid:')),
  );

test('the grid gathers the pages of one query in a tab, and forgets them with the tab', async () => {
  const page = await extension.open('https://www.google.com/search?q=jaguar');
  expect(await titlesIn(page)).toEqual(titlesOf(CARS));
  await extension.stopWorker();
  await page.goto('https://www.google.com/search?q=jaguar&start=10');
  const table = await openGrid(page);

  for (const [word, results] of [
    ['Cars', CARS],
    ['Rainforest', CATS],
  ] as const) {
    const row = table.getByRole('row').filter({ has: page.getByRole('rowheader', { name: word }) });
    expect((await row.getByRole('link').allTextContents()).sort()).toEqual(titlesOf(results));
  }
  const column = (await accessibleNames(page, 'columnheader')).indexOf('Discussion');
  const discussions = table.locator(`td:nth-child(${column + 1}) a`);
  expect((await discussions.allTextContents()).sort()).toEqual(titlesOf([CARS[1], CATS[2]]));

  const otherTab = await extension.open('https://www.google.com/search?q=jaguar&start=10');
  expect(await titlesIn(otherTab)).toEqual(titlesOf(CATS));
  await otherTab.goto('https://www.google.com/search?q=other');
  expect(await titlesIn(otherTab)).toEqual(titlesOf(CARS));

  expect(await storedTabs()).toHaveLength(2);
  await Promise.all([page.close(), otherTab.close()]);
  await expect.poll(storedTabs).toEqual([]);
});

test('the searches of other tabs make way when the session’s storage is full', async () => {
  await extension.worker.evaluate(async () => {
    const { session } = chrome.storage;
    await session.set({ 'grid:0': 'x'.repeat(session.QUOTA_BYTES - (await session.getBytesInUse()) - 500) });
  });
  const page = await extension.open('https://www.google.com/search?q=jaguar');
  expect(await titlesIn(page)).toEqual(titlesOf(CARS));
  expect(await storedTabs()).not.toContain('grid:0');
  await page.close();
});

test.each(['', '&dark'])('the grid works by keyboard and passes axe on Bing%s', async (theme) => {
  const page = await extension.open(`https://www.bing.com/search?q=jaguar${theme}`);
  const button = await pierce(page.getByRole('button', { name: /^Grid$/ }));
  await button.press('Enter');
  const dialog = await pierce(page.getByRole('dialog').filter({ has: page.getByRole('table') }));
  expect(await dialog.evaluate((element) => getComputedStyle(element).colorScheme)).toBe(
    theme ? 'dark' : 'light',
  );
  expect(await axeViolations(page, 'genrelens-grid')).toEqual([]);
  await page.keyboard.press('Escape');
  await expect.poll(() => page.locator('genrelens-grid').count()).toBe(0);
  expect(await button.evaluate((element) => element.matches(':focus'))).toBe(true);
  await page.close();
});

test('a result whose address is hidden leads where the engine’s own link does', async () => {
  const page = await extension.open('https://www.google.com/search?q=hidden');
  const link = (await openGrid(page)).locator('a');
  expect(await link.getAttribute('href')).toBe(`https://www.google.com${HIDDEN.href}`);
  await page.close();
});
