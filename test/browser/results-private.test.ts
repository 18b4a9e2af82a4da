import { expect, test } from 'vitest';
import { launch } from '../support/browser.ts';
import { allowPrivateWindows } from '../support/private-windows.ts';
import { googlePage } from '../support/result-pages.ts';
import { accessibleNames, pierce, pressButton } from '../support/shadow.ts';
import { until } from '../support/until.ts';
import { allTagged, control, expectLooks, MIXED, SEARCH } from './results/site.ts';

/** All that the extension keeps on disk. Runs in one of its pages. */
const ON_DISK = `(async () => {
  const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
  const records = [];
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    for (const store of database.objectStoreNames)
      records.push(...(await done(database.transaction(store).objectStore(store).getAll())));
    database.close();
  }
  return JSON.stringify([await chrome.storage.local.get(), records]);
})()`;

test('a private window filters, offers nothing that writes to disk, and leaves nothing there', async ({
  onTestFinished,
}) => {
  const extension = await launch({
    route: (url) => (url === SEARCH ? { body: googlePage(MIXED) } : undefined),
  });
  onTestFinished(extension.close);
  const options = await allowPrivateWindows(extension);
  await options.evaluate(`chrome.runtime.sendMessage({ name: 'palettesChanged', request: {} })`);
  const before = await options.evaluate(ON_DISK);
  await options.evaluate((url) => chrome.windows.create({ incognito: true, url }), SEARCH);
  const page = await until('the private tab', () =>
    extension.context.pages().find((tab) => tab.url() === SEARCH),
  );
  await allTagged(page, 5);

  await pressButton(page, /^Shop/);
  await expectLooks(page, 'shown hidden hidden shown hidden');
  await pressButton(page, 'Filters and settings');
  await control(page, 'checkbox', 'Keep: Shop');
  const offered = await Promise.all(
    ['button', 'checkbox', 'combobox'].map((role) => accessibleNames(page, role)),
  );
  expect(offered.flat().filter((name) => /^(Pin|Save|Pause|Palette)/.test(name))).toEqual([]);
  await page.keyboard.press('Escape');
  await pressButton(page, 'Genre: Shop');
  await pierce(page.getByText(/private window/i));
  expect(await page.getByRole('dialog').getByRole('button').count()).toBe(0);
  expect(await options.evaluate(ON_DISK)).toBe(before);

  await options.evaluate(() => chrome.storage.local.set({ paused: true }));
  await pierce(page.getByText('GenreLens is paused.'));
  expect(await accessibleNames(page, 'button')).not.toContain('Resume');
});
