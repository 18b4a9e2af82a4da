import { afterAll, expect, test } from 'vitest';
import { redirect } from '../reader/answers.ts';
import { labelsFromReading, readFrontTab } from '../reader/extension-page.ts';
import { forumPage } from '../reader/pages.ts';
import { findControl, launchFirefox, shadowTexts } from '../support/firefox.ts';
import { clickToolbarButton, pressShortcut, stopBackground } from '../support/firefox-window.ts';
import { googlePage } from '../support/result-pages.ts';

const TARGETS = [
  'https://localhost/inside',
  'http://127.0.0.1/inside',
  'https://acts.example/inside/logout',
  'https://site.example/',
];
const results = TARGETS.map((_, index) => ({
  url: `https://via.example/${index}`,
  title: 'Autumn',
  snippet: 'Autumn',
}));

const firefox = await launchFirefox((url) => {
  const { host, pathname } = new URL(url);
  if (host === 'www.google.com') return { body: googlePage(results) };
  if (host === 'via.example') return redirect(TARGETS[Number(pathname.slice(1))]);
  return { body: forumPage(), headers: { 'content-security-policy': "default-src 'none'" } };
});
const options = await firefox.openOwn('src/options/index.html');
afterAll(firefox.close);

const requestsTo = (part: string) =>
  firefox.requests.map(({ url }) => url).filter((url) => url.includes(part));
const popupText = () =>
  options.evaluate(() => browser.extension.getViews({ type: 'popup' })[0]?.document.body?.innerText);

test('in Firefox, the toolbar button alone lets the popup read the open page', async () => {
  await firefox.open('https://site.example/thread');
  expect(await readFrontTab(options)).toBeUndefined();
  await clickToolbarButton(firefox.browser);
  await expect.poll(popupText).toMatch(/Discussion\s+Judged from the page/);
  await options.evaluate(() => browser.extension.getViews({ type: 'popup' })[0].close());
});

test('the shortcut wakes Firefox to mark evidence on a page with a strict policy, and Escape removes it', async () => {
  const page = await firefox.open('https://other.example/thread');
  await stopBackground(firefox.browser);
  await pressShortcut(firefox.browser);
  await expect
    .poll(() => shadowTexts(page, 'genrelens-evidence'))
    .toEqual([expect.stringMatching(/Discussion: \d+ core words/)]);
  const look = () =>
    page.evaluate(() => {
      const strip = document.querySelector('genrelens-evidence')?.shadowRoot?.querySelector('.strip');
      return { highlights: CSS.highlights.size, strip: strip && getComputedStyle(strip).position };
    });
  expect(await look()).toEqual({ highlights: 1, strip: 'fixed' });
  await page.keyboard.press('Escape');
  expect(await look()).toEqual({ highlights: 0 });
});

test('Firefox reads result pages, and follows no redirect to a local address or an action', async () => {
  await options.bringToFront();
  await (await findControl(options, 'Read result pages')).press('Enter');
  await expect
    .poll(() => options.evaluate(() => browser.storage.local.get()))
    .toHaveProperty('readResultPages', true);
  const page = await firefox.open('https://www.google.com/search?q=kettle');
  await expect.poll(async () => (await shadowTexts(page, 'genrelens-tag')).at(-1)).toContain('Discussion');
  // An answer for each shows that its redirect has been dealt with.
  const labels = await labelsFromReading(
    options,
    results.map(({ url }) => url),
  );
  expect(labels.map(Boolean)).toEqual([false, false, false, true]);
  expect(new Set(requestsTo('//via')).size).toBe(TARGETS.length);
  expect(requestsTo('/inside')).toEqual([]);
});
