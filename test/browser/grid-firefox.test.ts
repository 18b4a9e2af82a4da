import { expect, onTestFinished, test } from 'vitest';
import { launchFirefox, press, shadowTexts } from '../support/firefox.ts';
import { googlePage } from '../support/result-pages.ts';
import { discussion, MIXED, SEARCH } from './results/site.ts';

test('Firefox shows both visited pages in a styled grid under a strict content security policy', async () => {
  const next = `${SEARCH}&start=10`;
  const firefox = await launchFirefox((url) => ({
    headers: { 'content-security-policy': "style-src 'self'; require-trusted-types-for 'script'" },
    body: googlePage(url === next ? [discussion(3)] : MIXED),
  }));
  onTestFinished(firefox.close);
  const page = await firefox.open(SEARCH);
  const gridText = async () => (await shadowTexts(page, 'genrelens-grid')).join();
  await press(page, 'Grid');
  await expect.poll(gridText).toContain(MIXED[0].title);

  await page.goto(next);
  await press(page, 'Grid');
  await expect.poll(gridText).toContain(discussion(3).title);
  expect(await gridText()).toContain(MIXED[0].title);
  const position = await page.$eval(
    'genrelens-grid',
    (grid) => getComputedStyle(grid.shadowRoot.querySelector('th')).position,
  );
  expect(position).toBe('sticky');
  await press(page, 'Close');
  await expect.poll(() => page.$('genrelens-grid')).toBeNull();
});
