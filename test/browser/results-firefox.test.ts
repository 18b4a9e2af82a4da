import { expect, onTestFinished, test } from 'vitest';
import { launchFirefox, press, shadowTexts } from '../support/firefox.ts';
import { googlePage } from '../support/result-pages.ts';
import { discussion, MIXED, MIXED_GENRES, SEARCH } from './results/site.ts';

test('Firefox keeps the styles, filters and finds more under a strict content security policy', async () => {
  const next = `${SEARCH}&start=10`;
  const firefox = await launchFirefox((url) => ({
    headers: { 'content-security-policy': "style-src 'self'; require-trusted-types-for 'script'" },
    body: url === next ? googlePage([discussion(3)]) : googlePage(MIXED, { next }),
  }));
  onTestFinished(firefox.close);
  const page = await firefox.open(SEARCH);
  await expect.poll(() => shadowTexts(page, 'genrelens-tag')).toEqual(MIXED_GENRES);
  const badge = await page.$eval('genrelens-tag', (tag) => {
    const { borderRadius, backgroundColor } = getComputedStyle(tag.shadowRoot.querySelector('.badge'));
    return { borderRadius, painted: backgroundColor !== 'rgba(0, 0, 0, 0)' };
  });
  expect(badge).toEqual({ borderRadius: '10px', painted: true });

  await press(page, 'Discussion, 2');
  const visible = () => page.$$eval('h3', (titles) => titles.map((title) => title.checkVisibility()));
  await expect.poll(visible).toEqual([false, true, false, false, true]);
  await press(page, 'Find more');
  await expect.poll(async () => (await shadowTexts(page, 'genrelens-bar'))[0]).toContain(discussion(3).title);
  await press(page, 'Genre: Discussion');
  await expect.poll(async () => (await shadowTexts(page, 'genrelens-tag'))[1]).toContain('reddit');
});
