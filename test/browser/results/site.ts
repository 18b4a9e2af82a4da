import { Readable } from 'node:stream';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { type Answer, type Extension, type LaunchOptions, launch } from '../../support/browser.ts';
import { pierce } from '../../support/shadow.ts';

const result = (url: string, title: string, snippet: string) => ({ url, title, snippet });

export const shop = (n = 1) =>
  result(
    `https://www.amazon.com/Steel-Kettle/dp/B00000000${n}`,
    `Amazon.com: Steel Kettle ${n}`,
    'Buy now for $24.99. In stock. Free shipping and free returns on eligible orders. Add to cart.',
  );

export const discussion = (n = 1) =>
  result(
    `https://www.reddit.com/r/tea/comments/abc${n}/which_kettle/`,
    `Which kettle do you use ${n}? : r/tea`,
    'I have had mine for years and I love it. Anyone else? 42 votes, 87 comments.',
  );

export const reference = (n = 1) =>
  result(
    `https://en.wikipedia.org/wiki/Kettle_${n}`,
    `Kettle ${n} - Wikipedia`,
    'A kettle is a type of pot specialized for boiling water, commonly with a lid, spout and handle.',
  );

export const MIXED = [shop(1), discussion(1), reference(1), shop(2), discussion(2)];
export const MIXED_GENRES = ['Shop', 'Discussion', 'Reference', 'Shop', 'Discussion'];

export const SEARCH = 'https://www.google.com/search?q=kettle';

export const allTagged = (page: Page, count: number) =>
  page.waitForFunction(
    (expected) =>
      document.querySelectorAll('genrelens-tag').length === expected &&
      !document.querySelector('genrelens-tag[pending]'),
    count,
  );

/** Waits until a frame that begins after this call has been painted. */
export const nextPaint = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** How each result looks, in the page's order: `shown`, `dimmed` or `hidden`. */
export const looks = (page: Page) =>
  page.locator('#rso h3, #b_results h2').evaluateAll((titles) =>
    titles.map((title) => {
      if (!title.checkVisibility({ opacityProperty: true })) return 'hidden';
      return getComputedStyle(title.closest('.vt6azd, li') as Element).opacity === '1' ? 'shown' : 'dimmed';
    }),
  );

export const expectLooks = (page: Page, expected: string) =>
  expect.poll(async () => (await looks(page)).join(' ')).toBe(expected);

export const control = (page: Page, role: Parameters<Page['getByRole']>[0], name: string | RegExp) =>
  pierce(page.getByRole(role, { name }));

/** One browser for a file of tests, with the pages that each test puts up, and nothing left over between them. */
export function useSite(options: LaunchOptions = {}) {
  const pages = new Map<string, Answer | (() => Promise<Answer>)>();
  const site = {
    extension: undefined as unknown as Extension,
    pages,
    async open(page: string | Answer, url = SEARCH) {
      pages.set(url, typeof page === 'string' ? { body: page } : page);
      return site.extension.open(url);
    },
    /** Sends the start of a page and waits until it is painted. `finish` sends the rest. */
    async stream(start: string, url = SEARCH, tab?: Page) {
      const body = new Readable({ read() {} });
      body.push(start);
      pages.set(url, { body });
      const page = tab ?? (await site.extension.context.newPage());
      await page.goto(url, { waitUntil: 'commit' });
      await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
      function finish(rest: string) {
        body.push(rest);
        body.push(null);
      }
      return { page, finish };
    },
    store: (values: object) =>
      site.extension.worker.evaluate(`chrome.storage.local.set(${JSON.stringify(values)})`),
    prefer: (preferences: Record<string, string>) =>
      site.store({
        standingPreferences: Object.entries(preferences).map(([genre, preference]) => ({
          genre,
          preference,
        })),
      }),
  };
  beforeAll(async () => {
    const route = (url: string) => {
      const page = pages.get(url);
      return typeof page === 'function' ? page() : page;
    };
    site.extension = await launch({ ...options, route });
  });
  afterEach(async () => {
    for (const page of site.extension.context.pages())
      if (page.url().startsWith('https:')) await page.close();
    pages.clear();
    site.extension.requests.length = 0;
    await site.store({
      standingPreferences: [],
      pinnedGenres: [],
      savedFilters: [],
      paused: false,
      readResultPages: false,
    });
  });
  afterAll(() => site.extension.close());
  return site;
}
