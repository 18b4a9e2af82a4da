import { afterAll, beforeEach, expect, test } from 'vitest';
import { FOLDERS, manyFolders, shop } from '../bookmarks/collection.ts';
import { addFolders, chooseFolder, press, removeAll, seeText, wholeTree } from '../bookmarks/driver.ts';
import { forumPage } from '../reader/pages.ts';
import { axeViolations } from '../support/axe.ts';
import { launch } from '../support/browser.ts';

/** The sites answer so many requests, and keep the rest waiting until `allow` lets more through. */
let allowance = Number.POSITIVE_INFINITY;
let held: (() => void)[] = [];
let answered: string[] = [];

function allow(count: number): void {
  allowance = count;
  for (const release of held.splice(0, count)) release();
}

const STATUS: Record<string, number> = { '/gone': 404, '/members': 403, '/broken': 500 };
const extension = await launch({
  grant: ['bookmarks'],
  grantOnRequest: ['https://*/*'],
  async route(url) {
    const { hostname, pathname } = new URL(url);
    if (hostname === 'www.amazon.com') return { body: '<title>Telescope eyepiece - Buy</title>Add to cart' };
    if (!hostname.endsWith('.example')) return undefined;
    if (allowance <= 0) await new Promise<void>((release) => held.push(release));
    allowance--;
    answered.push(url);
    return { status: STATUS[pathname], body: forumPage() };
  },
});
let page = await extension.openOptions('bookmarks');
afterAll(extension.close);
beforeEach(async () => {
  allowance = Number.POSITIVE_INFINITY;
  answered = [];
  await removeAll(page);
  await seeText(page, 'There are no bookmarks here yet.');
});

const row = (text: string) => page.getByRole('listitem').filter({ hasText: text });
const badge = () => page.evaluate(() => chrome.action.getBadgeText({}));
const pagesOf = (name: string, count: number) =>
  Array.from({ length: count }, (_, index) => ({
    url: `https://${name}${index % 10}.example/${index}`,
    title: `Autumn ${index}`,
  }));

async function closeTabAndStopWorker(): Promise<void> {
  await page.close();
  await extension.stopWorker();
}

/** A request that is still on its way at a stop would be answered after it. */
const allAreWaiting = () => expect.poll(() => held.length).toBe(6);

async function reopen(): Promise<void> {
  page = await extension.openOptions('bookmarks');
}

async function startReading(count: number): Promise<void> {
  await seeText(page, `${count} bookmarks`);
  await press(page, 'Read these pages');
  await press(page, `Read ${count} pages`);
}

test('reading refines labels, and tells dead links from blocked and unchecked ones', async () => {
  const paths = ['thread', 'gone', 'members', 'broken', 'logout'];
  await addFolders(page, {
    Mixed: paths.map((path) => ({ url: `https://a.example/${path}`, title: 'Autumn' })),
  });
  await startReading(5);
  await seeText(page, '5 of 5: 1 read, 1 dead, 1 blocked, 2 unchecked');
  await row('/thread').getByRole('button', { name: 'Discussion', exact: true }).waitFor();
  // Labels follow the job, and may show a part of it first.
  await row('/logout').getByText('not safe to request').waitFor();
  await page.getByRole('combobox').selectOption('Dead');
  await expect
    .poll(() => row('a.example').allInnerTexts())
    .toEqual([expect.stringMatching(/Dead link.*gone/)]);
  await press(page, 'Show all');
  expect(answered).not.toContain('https://a.example/logout');
  // Reading bookmarks does not turn on the reading of results.
  expect(await page.evaluate(() => chrome.storage.local.get('readResultPages'))).toEqual({});

  answered = [];
  await press(page, 'Read these pages');
  await press(page, 'Read 2 pages');
  await seeText(page, '2 of 2: 0 read, 0 dead, 0 blocked, 2 unchecked');
  expect(answered).toEqual(['https://a.example/broken']);
});

test('a job goes on after the worker is stopped at 40%, and asks for no page twice', async () => {
  const links = pagesOf('stop', 50);
  await addFolders(page, { Links: links });
  allow(20);
  await startReading(50);
  await seeText(page, /^20 of 50/);
  await allAreWaiting();
  await closeTabAndStopWorker();
  held = [];
  allow(Number.POSITIVE_INFINITY);
  await reopen();
  await seeText(page, '50 of 50: 50 read, 0 dead, 0 blocked, 0 unchecked');
  expect(answered.toSorted()).toEqual(links.map(({ url }) => url).toSorted());
});

test('a job can be paused, resumed and, after a stop of the worker, cancelled', async () => {
  await addFolders(page, { Links: pagesOf('pause', 60) });
  allow(0);
  await startReading(60);
  await allAreWaiting();
  await press(page, 'Pause');
  await seeText(page, /is paused/);
  allow(Number.POSITIVE_INFINITY);
  await seeText(page, /^6 of 60/);
  expect(await axeViolations(page)).toEqual([]);
  expect(answered).toHaveLength(6);

  allow(10);
  await press(page, 'Resume');
  await seeText(page, /^16 of 60/);
  await allAreWaiting();
  await closeTabAndStopWorker();
  await reopen();
  await press(page, 'Cancel');
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
  await page.getByRole('combobox').selectOption('Read');
  await seeText(page, '16 of 60');
  await press(page, 'Show all');
  held = [];
  expect(new Set(answered).size).toBe(answered.length);
});

test('a new bookmark that does not fit gets a quiet notice, and moves only when asked', async () => {
  const ids = await addFolders(page, FOLDERS);
  await seeText(page, '50 bookmarks');
  // Bookmarks made within seconds of fifty others are part of their burst.
  const added = Date.now();
  await expect.poll(() => Date.now() - added).toBeGreaterThan(3000);
  await extension.stopWorker();
  for (const link of [
    { ...shop('Steel ladder'), parentId: ids.Shopping },
    { ...shop('Espresso machine'), parentId: ids.Forums },
  ])
    await page.evaluate((details) => chrome.bookmarks.create(details), link);
  await seeText(page, 'This looks like Shop; the folder holds Discussion.');
  await expect.poll(badge).toBe('1');

  const site = await extension.open('https://www.amazon.com/telescope-eyepiece/dp/B0123');
  const popup = await extension.openPopup(site);
  const parentOf = (query: string) =>
    page.evaluate(async (words) => (await chrome.bookmarks.search(words))[0]?.parentId, query);
  expect(await parentOf('Espresso')).toBe(ids.Forums);
  await press(popup, 'Move to “Shopping”');
  await expect.poll(() => parentOf('Espresso')).toBe(ids.Shopping);
  await expect.poll(badge).toBe('');

  await popup.getByRole('button', { name: /Bookmark here.*Shopping/ }).waitFor();
  expect(await axeViolations(popup)).toEqual([]);
  await press(popup, /Bookmark here.*Telescopes/);
  await expect.poll(() => parentOf('B0123')).toBe(ids.Telescopes);
  await Promise.all([popup.close(), site.close()]);
  await press(page, 'Keep for good');
});

test('organising moves only what is approved, and is undone exactly after stops of the worker', async () => {
  await addFolders(page, manyFolders(250));
  await seeText(page, '250 bookmarks');
  const before = await wholeTree(page);
  await press(page, 'Organise by genre');
  await page.getByRole('checkbox', { name: /out of subfolders/ }).check();
  await page.getByRole('checkbox', { name: /^Media/ }).uncheck();
  await press(page, /Bookmarks for .* Shop$/);
  await page.getByRole('checkbox', { name: /Desk lamp.* 0 / }).uncheck();
  expect(await axeViolations(page)).toEqual([]);
  expect(await wholeTree(page)).toEqual(before);

  await press(page, 'Move 175 bookmarks');
  await seeText(page, /Moving 175|175 bookmarks were moved/);
  await closeTabAndStopWorker();
  await reopen();
  await seeText(page, '175 bookmarks were moved.');
  const after = await wholeTree(page);
  expect(after).toHaveLength(before.length + 3);
  expect(before.filter((line) => after.includes(line))).toHaveLength(before.length - 175);
  expect(after).toEqual(
    expect.arrayContaining(before.filter((line) => /YouTube|Desk lamp.* 0\|/.test(line))),
  );

  await press(page, 'Undo');
  await seeText(page, /Putting 175|175 bookmarks are back/);
  await closeTabAndStopWorker();
  await reopen();
  await seeText(page, '175 bookmarks are back in their places.');
  expect(await wholeTree(page)).toEqual(before);
});

test('a restore of thousands sets off no notice, move or request, and keeps corrections', async () => {
  const folders = manyFolders(3000);
  folders['Forums 1'].push(shop('Espresso machine'));
  const corrected = { url: 'https://own.example/', title: 'Tide tables' };
  folders['Shopping 0'][0] = corrected;
  await addFolders(page, { Old: [corrected] });
  await row('Tide tables').getByRole('button').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Personal/ })
    .click();
  await seeText(page, 'Your correction');
  await page.keyboard.press('Escape');

  const requests = extension.requests.length;
  await removeAll(page);
  await addFolders(page, folders);
  const restored = await wholeTree(page);
  // The labelling that has just begun is cut short as well.
  await closeTabAndStopWorker();
  await reopen();
  await seeText(page, '3,001 bookmarks');
  await row('Tide tables').getByRole('button', { name: 'Personal', exact: true }).waitFor();
  await chooseFolder(page, 'Forums 1');
  await press(page, 'Topic or genre');
  await seeText(page, '1 bookmark looks misfiled');
  expect(await badge()).toBe('');
  expect(await page.getByText('wrong folder').count()).toBe(0);
  expect(await wholeTree(page)).toEqual(restored);
  expect(extension.requests.slice(requests).filter(({ url }) => !url.includes('google'))).toEqual([]);
});
