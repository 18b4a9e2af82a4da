import type { Page } from 'playwright-core';
import { afterAll, afterEach, expect, test } from 'vitest';
import { endless } from '../reader/answers.ts';
import { forgetPages, liftDeadline } from '../reader/extension-page.ts';
import { forumPage, vague } from '../reader/pages.ts';
import { axeViolations } from '../support/axe.ts';
import { type Answer, launch } from '../support/browser.ts';
import { googlePage, type SampleResult } from '../support/result-pages.ts';
import { accessibleNames, pierce, pressButton } from '../support/shadow.ts';

const READ = 'Judged by the page itself';
const ALL_SITES = { origins: ['https://*/*'] };

let results: SampleResult[] = [];
let answer = (): Answer | Promise<Answer> => ({ status: 404 });
const extension = await launch({
  grantOnRequest: true,
  route(url) {
    if (url.includes('/search?')) return { body: googlePage(results, { query: 'private matter' }) };
    return url.endsWith('/autumn') ? answer() : { body: 'Another page' };
  },
});
const options = await extension.openOptions();
await liftDeadline(extension.worker);
const readingSwitch = options.getByRole('switch', { name: 'Read result pages' });
const searches: Page[] = [];
afterEach(() => Promise.all(searches.splice(0).map((page) => page.close())));
afterAll(extension.close);

const fetched = (name: string) =>
  extension.requests.map(({ url }) => url).filter((url) => url.includes(`//${name}`));
const tagsFromPages = async (page: Page) =>
  (await accessibleNames(page, 'button')).filter((name) => name.includes(READ));

async function search(shown: SampleResult[], answerWith: typeof answer = () => ({ body: forumPage() })) {
  [results, answer] = [shown, answerWith];
  const page = await extension.open('https://www.google.com/search?q=private+matter');
  searches.push(page);
  await expect.poll(() => page.locator('genrelens-tag:not([pending])').count()).toBe(shown.length);
  return page;
}

async function setReading(on: boolean) {
  if ((await readingSwitch.isChecked()) !== on) await readingSwitch.click();
  await expect.poll(() => readingSwitch.isChecked()).toBe(on);
}

test('a grant for another feature turns nothing on: pages are fetched only once the switch is', async () => {
  await options.getByRole('heading', { name: 'Sharper tags' }).click();
  expect(await options.evaluate((sites) => chrome.permissions.request(sites), ALL_SITES)).toBe(true);
  const page = await search(vague('off', 2));
  await options.evaluate(() => {
    const document = { address: { kind: 'exact', url: 'https://forged.example/' } };
    chrome.runtime.connect({ name: 'reading' }).postMessage([{ id: 0, document, priority: 9 }]);
    // Once this is answered, the worker has looked at the switch for the request above.
    return chrome.runtime.sendMessage({ name: 'paletteNames', request: {} });
  });
  expect(await readingSwitch.isChecked()).toBe(false);
  expect(await axeViolations(options)).toEqual([]);
  expect(fetched('off')).toEqual([]);

  await setReading(true);
  await expect
    .poll(() => tagsFromPages(page))
    .toMatchObject([/Discussion/, /Discussion/].map((genre) => expect.stringMatching(genre)));
  expect(fetched('forged')).toEqual([]);
});

test('visible results go first, and a certain or inexact one is never fetched', async () => {
  const certain = {
    url: 'https://en.wikipedia.org/wiki/Kettle',
    title: 'Kettle - Wikipedia',
    snippet: 'A kettle is a type of pot for boiling water.',
  };
  const hostOnly = { ...vague('hidden', 1)[0], href: '/goto?url=CAESaaaaaaaaaaaaaaaaaaaa' };
  const held: (() => void)[] = [];
  const hold = () => new Promise<Answer>((resolve) => held.push(() => resolve({ body: forumPage() })));
  await setReading(false);
  const page = await search([certain, hostOnly, ...vague('order', 20)], hold);
  await page.keyboard.press('End');
  await page.waitForFunction(() => scrollY + innerHeight >= document.documentElement.scrollHeight - 1);
  await setReading(true);
  await expect.poll(() => held.length).toBeGreaterThanOrEqual(6);
  const firstTurns = fetched('order').slice(0, 6);
  expect(firstTurns).toContain('https://order19.example/autumn');
  expect(firstTurns).not.toContain('https://order10.example/autumn');

  answer = () => ({ body: forumPage() });
  for (const release of held) release();
  await expect.poll(() => tagsFromPages(page)).toHaveLength(20);
  expect([...fetched('en.wikipedia'), ...fetched('hidden')]).toEqual([]);
});

test('a page is fetched once; the cache names no query or address, and one button clears it', async () => {
  await setReading(true);
  for (const _ of ['fetched', 'cached']) {
    const page = await search(vague('again', 1));
    await expect.poll(() => tagsFromPages(page)).toHaveLength(1);
  }
  expect(fetched('again')).toHaveLength(1);
  const stored = await options.evaluate(async () => {
    const result = (request: IDBRequest) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const labels = (await result(indexedDB.open('page-cache'))).transaction('labels').objectStore('labels');
    const [keys, values] = await Promise.all([labels.getAllKeys(), labels.getAll()].map(result));
    return JSON.stringify([keys.map((key) => new TextDecoder().decode(key)), values]);
  });
  expect(stored).toContain('discussion');
  expect(stored).not.toMatch(/again|example|autumn|private/i);

  await forgetPages(options);
  await search(vague('again', 1));
  await expect.poll(() => fetched('again')).toHaveLength(2);
});

test('leaving the result page cancels its fetches', async () => {
  await setReading(true);
  const bodies = Array.from({ length: 6 }, () => endless(' ', 100));
  const unsent = [...bodies];
  const page = await search(vague('left', 10), () => ({ body: unsent.pop() }));
  await expect.poll(() => unsent).toEqual([]);
  await page.goto('https://elsewhere.example/');
  await expect.poll(() => bodies.filter(({ destroyed }) => !destroyed)).toEqual([]);
  // Had the other four stayed in line, they would have gone before this one.
  const next = await search(vague('next', 1));
  await expect.poll(() => tagsFromPages(next)).toHaveLength(1);
  expect(fetched('left')).toHaveLength(6);
});

test('reading goes on when the worker is stopped in the middle', async () => {
  await setReading(true);
  const page = await search(vague('stopped', 2), () => ({ body: endless(' ', 100) }));
  await expect.poll(() => fetched('stopped')).toHaveLength(2);
  answer = () => ({ body: forumPage() });
  await extension.stopWorker();
  await expect.poll(() => tagsFromPages(page)).toHaveLength(2);
});

test('turning reading off leaves the access to the engines, which a tag needs for its panel', async () => {
  await setReading(true);
  await setReading(false);
  const claims = () => options.evaluate(async () => (await chrome.storage.local.get()).grantClaims);
  await expect.poll(claims).not.toMatchObject({ reading: { inUse: true } });
  const page = await search(vague('panel', 1));
  await pressButton(page, /^Genre/);
  await pierce(page.getByRole('button', { name: 'This is: Shop' }));
});

test('withdrawing the permission turns reading off', async () => {
  await setReading(true);
  await options.evaluate((sites) => chrome.permissions.remove(sites), ALL_SITES);
  await expect.poll(() => readingSwitch.isChecked()).toBe(false);
});
