import { expect, test } from 'vitest';
import { googlePage } from '../support/result-pages.ts';
import { pressButton } from '../support/shadow.ts';
import { until } from '../support/until.ts';
import { allTagged, MIXED, useSite } from './results/site.ts';

const site = useSite({ backForwardCache: true });

const STATE = `[
  window.restored,
  document.querySelectorAll('genrelens-bar').length,
  document.querySelectorAll('genrelens-tag').length,
  document.querySelectorAll('genrelens-tag[pending]').length,
  [...document.querySelectorAll('[data-genrelens]')].map(({ dataset }) => dataset.genrelens).join(' '),
]`;

test('a page from the back-forward cache keeps its filter, and catches up with the preferences', async () => {
  const elsewhere = 'https://kettles.example/';
  site.pages.set(elsewhere, { body: '<p>Kettles</p>' });
  const page = await site.open(googlePage(MIXED));
  await allTagged(page, 5);
  await pressButton(page, /^Shop/);
  await until('the kept choice', () =>
    site.extension.worker.evaluate(async () =>
      JSON.stringify(await chrome.storage.session.get()).includes('"shop"'),
    ),
  );
  await page.evaluate(`addEventListener('pageshow', ({ persisted }) => { window.restored = persisted; })`);
  await page.goto(elsewhere);
  await site.prefer({ shop: 'highlight' });

  // Playwright loses track of a page that is restored, so the browser is asked directly.
  const session = await page.context().newCDPSession(page);
  await session.send('Runtime.evaluate', { expression: 'history.back()' });
  await expect
    .poll(
      async () =>
        (await session.send('Runtime.evaluate', { expression: STATE, returnByValue: true })).result.value,
    )
    .toEqual([true, 1, 5, 0, 'highlight hide hide highlight hide']);
});
