import { expect, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import { googlePage } from '../support/result-pages.ts';
import { accessibleNames, pierce, pressButton } from '../support/shadow.ts';
import {
  allTagged,
  control,
  discussion,
  expectLooks,
  MIXED,
  reference,
  SEARCH,
  shop,
  useSite,
} from './results/site.ts';

const site = useSite();
const ALL = 'shown shown shown shown shown';
const NEXT = `${SEARCH}&start=10`;
const stored = (area) =>
  site.extension.worker.evaluate(`chrome.storage.${area}.get(null).then(JSON.stringify)`);
const check = async (page, name) => (await control(page, 'checkbox', name)).click();

test('a chip shows only its genre, and all again', async () => {
  const page = await site.open(googlePage(MIXED));
  await allTagged(page, 5);
  expect((await accessibleNames(page, 'button')).filter((name) => /result/.test(name))).toEqual([
    'Reference, 1 result',
    'Discussion, 2 results',
    'Shop, 2 results',
  ]);
  await (await control(page, 'button', /^Shop/)).press('Enter');
  await expectLooks(page, 'shown hidden hidden shown hidden');
  await page.getByRole('button', { name: /^Shop/, pressed: true }).waitFor();
  await page.getByRole('status').getByText('3 of 5 results are hidden.').waitFor();
  await page.keyboard.press('Space');
  await expectLooks(page, ALL);
});

test('several genres are kept, one is excluded, and one click brings all back', async () => {
  const page = await site.open(googlePage(MIXED));
  await (await control(page, 'button', /^Shop/)).click({ modifiers: ['Alt'] });
  await expectLooks(page, 'hidden shown shown hidden shown');
  await pressButton(page, 'Filters and settings');
  await check(page, 'Keep: Shop');
  await check(page, 'Keep: Reference');
  await expectLooks(page, 'shown hidden shown shown hidden');
  await pressButton(page, 'Show all');
  await expectLooks(page, ALL);
});

test('a choice lasts across the pages of its query and a stopped worker, and ends with the tab', async () => {
  site.pages.set(NEXT, { body: googlePage([discussion(3), shop(3)]) });
  site.pages.set(`${SEARCH}s`, { body: googlePage([discussion(3), shop(3)]) });
  const page = await site.open(googlePage(MIXED));
  await pressButton(page, /^Shop/);
  await expect.poll(() => stored('session')).toContain('"keep":["shop"]');
  await site.extension.stopWorker();
  await page.goto(NEXT);
  await pierce(page.getByRole('button', { name: /^Shop/, pressed: true }));
  // On a busy machine the worker may come too late to hide what has been seen.
  await expect.poll(() => page.locator('[data-genrelens]').count()).toBe(1);
  await page.goto(`${SEARCH}s`);
  await allTagged(page, 2);
  await expectLooks(page, 'shown shown');
  expect(await stored('local')).not.toContain('kettle');
  await page.close();
  await expect.poll(() => stored('session')).not.toContain('kettle');
});

test('a choice also lasts where the query is only in the page’s form', async () => {
  const first = await site.open(googlePage(MIXED));
  await pressButton(first, /^Shop/);
  await expect.poll(() => stored('session')).toContain('"keep":["shop"]');
  const [head, rest] = googlePage(MIXED, { query: 'kettle' }).split(/(?=<form>)/);
  const { page, finish } = await site.stream(
    `${head}<p>Logo</p>`,
    'https://www.google.com/search?start=10',
    first,
  );
  finish(rest);
  await pierce(page.getByRole('button', { name: /^Shop/, pressed: true }));
});

test('preferences reach an open tab at once, and can be lifted for one search', async () => {
  const page = await site.open(googlePage(MIXED));
  await allTagged(page, 5);
  const list = () => page.locator('#rso').innerHTML();
  const before = await list();
  const options = await site.extension.openOptions();
  const prefer = (genre, label) => options.getByLabel(`Preference for ${genre}`).selectOption({ label });
  await prefer('Shop', 'Hide');
  await expectLooks(page, 'hidden shown shown hidden shown');
  await prefer('Discussion', 'Dim');
  await expectLooks(page, 'hidden dimmed shown hidden dimmed');
  await prefer('Reference', 'Highlight');
  await page.locator('[data-genrelens=highlight]', { hasText: 'Wikipedia' }).waitFor();
  await prefer('Discussion', 'Move to the top');
  const titles = [1, 4, 0, 2, 3].map((index) => MIXED[index].title);
  await expect.poll(() => page.locator('h3').allTextContents()).toEqual(titles);

  await page.bringToFront();
  await pressButton(page, 'Show all');
  await expect.poll(list).toBe(before);
  await pressButton(page, 'Restore preferences');
  await expectLooks(page, 'shown shown hidden shown hidden');
  await options.close();
});

test('a pause leaves the results as the engine wrote them', async () => {
  const page = await site.open(googlePage(MIXED));
  await allTagged(page, 5);
  await site.prefer({ shop: 'hide' });
  await pressButton(page, 'Filters and settings');
  await pressButton(page, 'Pause GenreLens');
  await allTagged(page, 0);
  await expectLooks(page, ALL);
  await page.reload();
  await control(page, 'button', 'Resume');
  await allTagged(page, 0);
  await expectLooks(page, ALL);
  await pressButton(page, 'Resume');
  await allTagged(page, 5);
  await expect.poll(() => page.locator('[data-genrelens]').count()).toBe(2);
});

test('profiles and saved filters apply with one click', async () => {
  const page = await site.open(googlePage(MIXED));
  await pressButton(page, 'Filters and settings');
  await pressButton(page, 'Filter: Education');
  await expectLooks(page, 'hidden hidden shown hidden hidden');
  await pressButton(page, 'Filter: Geek');
  await expectLooks(page, 'hidden shown hidden hidden shown');
  await pressButton(page, 'Filter: Private');
  await check(page, 'Keep: Reference');
  await page.getByLabel('Name this filter').fill('<b>Q&A</b> (3)');
  await page.keyboard.press('Enter');
  await control(page, 'button', 'Filter: <b>Q&A</b> (3)');

  const other = await site.extension.open(SEARCH);
  await pressButton(other, 'Filters and settings');
  await pressButton(other, 'Filter: <b>Q&A</b> (3)');
  await expectLooks(other, 'shown hidden shown shown hidden');

  const options = await site.extension.openOptions();
  await options.getByRole('button', { name: 'Delete: <b>Q&A' }).click();
  await expect.poll(() => stored('local')).not.toContain('Q&A');
  await options.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => stored('local')).toContain('Q&A');
  await options.close();
});

test('a pinned genre keeps its chip at zero, and leads to the engine’s tab and to further pages', async () => {
  const [third, fourth] = [`${SEARCH}&start=20`, `${SEARCH}&start=30`];
  const markup = { ...discussion(3), title: '<img src=//x.example> Which kettle? : r/tea' };
  site.pages.set(NEXT, { body: googlePage([shop(3), markup], { next: third }) });
  site.pages.set(third, { body: googlePage([markup, discussion(4)], { next: fourth }) });
  site.pages.set(fourth, { status: 429, body: 'Unusual traffic' });
  const page = await site.open(googlePage([shop(), reference()], { next: NEXT }));
  await pressButton(page, 'Filters and settings');
  await check(page, 'Pin: Discussion');
  await page.keyboard.press('Escape');
  await pressButton(page, 'Discussion, 0 results');
  await expectLooks(page, 'hidden hidden');
  expect(await page.getByRole('link', { name: 'Search in Forums' }).getAttribute('href')).toContain('udm=18');

  const requested = () =>
    site.extension.requests.map(({ url }) => url).filter((url) => /start=|example/.test(url));
  const cards = () =>
    page.locator('.cards a').evaluateAll((links) => links.map((a) => [a.textContent, a.href]));
  expect(requested()).toEqual([]);
  await pressButton(page, 'Find more');
  await expect.poll(cards).toEqual([[markup.title, markup.url]]);
  expect(requested()).toEqual([NEXT]);
  await pressButton(page, 'Find more');
  await expect.poll(cards).toEqual([markup, discussion(4)].map(({ title, url }) => [title, url]));
  expect(await axeViolations(page, 'genrelens-bar')).toEqual([]);
  await pressButton(page, 'Find more');
  expect(await page.getByRole('link', { name: 'Open the next page' }).getAttribute('href')).toBe(fourth);
  expect(requested()).toEqual([NEXT, third, fourth]);
});
