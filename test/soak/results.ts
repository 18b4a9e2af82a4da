import { expect } from 'vitest';
import { allTagged, discussion, reference, shop } from '../browser/results/site.ts';
import { TAUGHT } from '../palettes/food.ts';
import { foodWeb, search, tagsOf } from '../palettes/web.ts';
import { forumPage, vague } from '../reader/pages.ts';
import type { Route } from '../support/browser.ts';
import { googlePage } from '../support/result-pages.ts';
import { accessibleNames } from '../support/shadow.ts';
import { type Activity, stored } from './activity.ts';

/** More than one message's worth. */
const TO_TAG = Array.from({ length: 30 }, (_, index) => [shop, discussion, reference][index % 3](index));
/** More than are fetched at once. */
const toRead = (round: number | string) => vague(`round${round}-`, 8);

export const web: Route = (url, request) => {
  const query = new URL(url).searchParams.get('q') ?? '';
  const [verb, round] = query.split(' ');
  if (verb === 'tag') return { body: googlePage(TO_TAG, { query }) };
  if (verb === 'read') return { body: googlePage(toRead(round), { query }) };
  if (url.endsWith('/stew')) return { body: `<title>Stew recipe</title><p>${TAUGHT[0].snippet}` };
  return url.endsWith('/autumn') ? { body: forumPage() } : foodWeb(url, request);
};

export const tagging: Activity = async ({ extension, control }) => {
  const page = await extension.context.newPage();
  let undisturbed: string[];
  async function rememberedForGrid(query: string) {
    const session = await control.evaluate<object>('chrome.storage.session.get()');
    const searches = Object.values(session).flat();
    return searches.filter((seen) => seen.query === query).flatMap(({ results }) => results);
  }
  return {
    async work(round) {
      await page.goto(search(`tag ${round}`), { waitUntil: 'commit' });
      await allTagged(page, TO_TAG.length);
      await expect.poll(() => rememberedForGrid(`tag ${round}`)).toHaveLength(TO_TAG.length);
    },
    async check() {
      const tags = await tagsOf(page);
      undisturbed ??= tags;
      expect(tags.slice(0, 3)).toEqual(['Shop', 'Discussion', 'Reference']);
      expect(tags).toEqual(undisturbed);
      expect(await page.locator('genrelens-bar').count()).toBe(1);
    },
  };
};

export const reading: Activity = async ({ extension, control }) => {
  const page = await extension.context.newPage();
  const setReading = (on: boolean) =>
    control.evaluate<void>(`chrome.storage.local.set({ readResultPages: ${on} })`);
  const cacheSize = async () => (await stored(control, 'page-cache', 'labels')).length;
  const countRead = async () =>
    (await accessibleNames(page, 'button')).filter((name) => /Discussion.*by the page itself/.test(name))
      .length;
  let [cachedBefore, readBeforeStop] = [0, 0];
  await setReading(true);
  return {
    async prepare() {
      await page.goto('about:blank');
      cachedBefore = await cacheSize();
    },
    async work(round) {
      await page.goto(search(`read ${round}`), { waitUntil: 'commit' });
      await expect.poll(cacheSize).toBe(cachedBefore + toRead(round).length);
      await expect.poll(countRead).toBe(toRead(round).length);
    },
    async beforeStop() {
      readBeforeStop = await countRead();
    },
    async check(round) {
      const fetches = toRead(round).map(
        ({ url }) => extension.requests.filter((seen) => seen.url === url).length,
      );
      // Only a fetch that the stop cut short may be made again.
      expect(Math.max(...fetches)).toBeLessThanOrEqual(2);
      expect(fetches.filter((count) => count === 1).length).toBeGreaterThanOrEqual(readBeforeStop);
      expect(await page.locator('genrelens-tag').count()).toBe(fetches.length);
    },
    end: () => setReading(false),
  };
};
