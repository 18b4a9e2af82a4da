import { expect, test } from 'vitest';
import { forumPage } from '../reader/pages.ts';
import { launch } from '../support/browser.ts';
import { allowPrivateWindows } from '../support/private-windows.ts';
import { googlePage } from '../support/result-pages.ts';

/** Tells the test, by a request, when the page has been tagged. */
const REPORT = `<script>const timer = setInterval(() => {
  if (!document.querySelector('genrelens-tag:not([pending])')) return;
  clearInterval(timer);
  fetch('/tagged' + location.search);
}, 50)</script>`;

test('a private window gets its tags and fetches nothing', async ({ onTestFinished }) => {
  const extension = await launch({
    grant: ['https://*/*'],
    route(url) {
      const result = {
        url: `https://${new URL(url).searchParams.get('q')}.example/autumn`,
        title: 'Autumn',
        snippet: 'Autumn',
      };
      return { body: url.includes('/search?') ? googlePage([result], { after: REPORT }) : forumPage() };
    },
  });
  onTestFinished(extension.close);
  const asked = () => extension.requests.map(({ url }) => url);

  const options = await allowPrivateWindows(extension);
  await options.evaluate(async () => {
    await chrome.storage.local.set({ readResultPages: true });
    await chrome.windows.create({ incognito: true, url: 'https://www.google.com/search?q=secret' });
  });
  await expect.poll(asked).toContain('https://www.google.com/tagged?q=secret');

  await extension.open('https://www.google.com/search?q=ordinary');
  await expect.poll(asked).toContain('https://ordinary.example/autumn');
  expect(asked()).not.toContain('https://secret.example/autumn');
});
