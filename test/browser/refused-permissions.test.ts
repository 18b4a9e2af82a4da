import type { Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { importFile, press, seeText } from '../bookmarks/driver.ts';
import { launch } from '../support/browser.ts';

const extension = await launch({ route: () => ({ body: '<title>Lentil soup</title>' }) });
afterAll(extension.close);

// Nobody can answer the prompt of a headless browser, so its "Deny" is played.
await extension.context.addInitScript(() => {
  if (globalThis.chrome?.permissions)
    chrome.permissions.request = async (_, answer) => answer?.(false) ?? false;
});

const seeAlert = (page: Page, text: string) => page.getByRole('alert').getByText(text).waitFor();
const requestsTo = (host: string) => extension.requests.filter(({ url }) => url.includes(host));

test.each([
  ['Read result pages', 'Reading stays off'],
  ['DuckDuckGo', 'DuckDuckGo'],
  ['SearXNG', 'SearXNG'],
])('the switch "%s" stays off, and says why', async (name, reason) => {
  const page = await extension.openOptions();
  await page.getByRole('textbox', { name: 'SearXNG' }).fill('searx.example');
  await page.getByRole('switch', { name }).click();
  await seeAlert(page, reason);
  expect(await page.getByRole('switch', { name }).isChecked()).toBe(false);
  await page.close();
});

test('the popup keeps its offer of an engine', async () => {
  const site = await extension.open('https://www.mojeek.com/search?q=soup');
  const popup = await extension.openPopup(site);
  await press(popup, 'Tag results on Mojeek');
  await seeAlert(popup, 'Mojeek');
  expect(await popup.getByRole('button', { name: 'Tag results on Mojeek' }).count()).toBe(1);
  await Promise.all([popup.close(), site.close()]);
});

test('an engine’s description is not saved, and stays in the editor', async () => {
  const page = await extension.openOptions('engines');
  await page.getByRole('combobox').selectOption('');
  await page
    .locator('textarea')
    .fill((await page.locator('textarea').inputValue()).replace('Example', 'Mine'));
  await press(page, 'Save and switch on');
  await seeAlert(page, 'Mine');
  expect(await page.locator('textarea').inputValue()).toContain('Mine');
  expect(await page.getByRole('switch', { name: 'Mine' }).count()).toBe(0);
  await page.close();
});

test('pasted addresses teach without their pages, and open tabs point to pasting', async () => {
  const page = await extension.openOptions('palettes/default');
  await press(page, 'Open tabs');
  await seeAlert(page, 'Paste their addresses instead');
  await page.getByLabel('Addresses').fill('https://pasted.example/soup Lentil soup');
  await press(page, 'Add to Article');
  await seeText(page, 'Page not read · https://pasted.example/soup');
  await seeText(page, /^Trained/);
  expect(requestsTo('pasted.example')).toEqual([]);
  await page.close();
});

test('a file can be imported in place of the bookmarks, and its pages stay unread', async () => {
  const page = await extension.openOptions('bookmarks');
  await press(page, 'Label my bookmarks');
  await seeAlert(page, 'did not give the permission');
  await importFile(page, 'links.csv', 'url,title\nhttps://imported.example/,Soup');
  await press(page, 'Read these pages');
  await press(page, 'Read 1 page');
  await seeAlert(page, 'did not give the permission');
  await press(page, 'Cancel');
  expect(await page.locator('.bookmark-job').count()).toBe(0);
  expect(requestsTo('imported.example')).toEqual([]);
});
