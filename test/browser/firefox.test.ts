import { afterAll, beforeAll, expect, test } from 'vitest';
import { type FirefoxExtension, findControl, launchFirefox, press, shadowTexts } from '../support/firefox.ts';
import { bingPage, googlePage } from '../support/result-pages.ts';
import { MIXED, MIXED_GENRES, SEARCH } from './results/site.ts';

const OPTIONS = 'src/options/index.html';
const BING = 'https://www.bing.com/search?q=kettle';
const PAGES = { [SEARCH]: googlePage(MIXED), [BING]: bingPage(MIXED) };

let firefox: FirefoxExtension;
beforeAll(async () => {
  firefox = await launchFirefox((url) => ({ body: PAGES[url] }));
});
afterAll(() => firefox.close());

const textOf = (page) => page.evaluate(() => document.body.innerText);

test('the welcome view classifies its example', async () => {
  const page = await firefox.openOwn(OPTIONS);
  await expect.poll(() => textOf(page)).toMatch(/Discussion\s+because of “/);
});

test.each([SEARCH, BING])('the bar, the tags and what they open fit 360 px on %s', async (url) => {
  const page = await firefox.open(url);
  await page.setViewport({ width: 360, height: 740 });
  await expect.poll(() => shadowTexts(page, 'genrelens-tag')).toEqual(MIXED_GENRES);
  const overflow = () =>
    page.$$eval('genrelens-bar, genrelens-tag', (hosts) => {
      const { clientWidth, scrollWidth } = document.documentElement;
      const panels = hosts.flatMap((host) => [host, ...host.shadowRoot.querySelectorAll(':popover-open')]);
      const boxes = panels.map((panel) => panel.getBoundingClientRect());
      return Math.max(
        scrollWidth - clientWidth,
        ...boxes.flatMap(({ left, right }) => [-left, right - clientWidth]),
      );
    });
  for (const [opener, inside] of [
    ['Genre: Shop', 'This is: Article'],
    ['Filters and settings', 'Keep: Shop'],
  ]) {
    await press(page, opener);
    await findControl(page, inside);
    expect(await overflow(), opener).toBe(0);
    await page.keyboard.press('Escape');
  }
});

test('the grid opens', async () => {
  const page = await firefox.open(SEARCH);
  await press(page, 'Grid');
  await expect
    .poll(async () => (await shadowTexts(page, 'genrelens-grid')).join())
    .toContain('Topics and genres of');
});
