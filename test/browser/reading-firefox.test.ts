import { afterAll, beforeAll, expect, test } from 'vitest';
import { redirect } from '../reader/answers.ts';
import { forumPage } from '../reader/pages.ts';
import { findControl, launchFirefox, shadowTexts } from '../support/firefox.ts';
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
beforeAll(async () => {
  await options.bringToFront();
  await (await findControl(options, 'Read result pages')).press('Enter');
  await options.waitForFunction(async () => (await browser.storage.local.get()).readResultPages);
});
afterAll(firefox.close);

test('Firefox reads result pages, and follows no redirect to a local address or an action', async () => {
  const page = await firefox.open('https://www.google.com/search?q=kettle');
  await expect.poll(async () => (await shadowTexts(page, 'genrelens-tag')).at(-1)).toContain('Discussion');
  expect(firefox.requests.filter(({ url }) => url.includes('//via'))).toHaveLength(TARGETS.length);
  expect(firefox.requests.filter(({ url }) => url.includes('/inside'))).toEqual([]);
});

test('Firefox marks evidence on a page with a strict policy, and Escape removes it', async () => {
  const page = await firefox.open('https://site.example/thread');
  const answer = await options.evaluate(async () => {
    const [tab] = await browser.tabs.query({ url: 'https://site.example/thread' });
    return browser.runtime.sendMessage({ name: 'showEvidence', request: { tabId: tab.id } });
  });
  expect(answer).not.toHaveProperty('error');
  expect(await shadowTexts(page, 'genrelens-evidence')).toEqual([
    expect.stringMatching(/Discussion: \d+ core words/),
  ]);
  const look = () =>
    page.evaluate(() => {
      const strip = document.querySelector('genrelens-evidence')?.shadowRoot?.querySelector('.strip');
      return { highlights: CSS.highlights.size, strip: strip && getComputedStyle(strip).position };
    });
  expect(await look()).toEqual({ highlights: 1, strip: 'fixed' });
  await page.keyboard.press('Escape');
  expect(await look()).toEqual({ highlights: 0 });
});
