import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Browser } from 'webextension-polyfill';
import { TAUGHT, UNSEEN } from '../palettes/food.ts';
import {
  button,
  correctTag,
  failWrites,
  foodWeb,
  nameNewGenre,
  openTag,
  search,
  storedText,
  tagsOf,
} from '../palettes/web.ts';
import { axeViolations } from '../support/axe.ts';
import { type Extension, launch } from '../support/browser.ts';
import { accessibleNames, pierce, pressButton } from '../support/shadow.ts';

declare const chrome: Browser & { contextMenus: { onClicked: { dispatch(...values: object[]): void } } };

let extension: Extension;
let results: Page;
beforeAll(async () => {
  extension = await launch({ route: foodWeb });
  results = await extension.open(search('dinner'));
});
afterAll(() => extension.close());

const expectTag = (page: Page, index: number, genre: string) =>
  expect.poll(async () => (await tagsOf(page))[index]).toMatch(new RegExp(`^${genre}`));
const ownTags = async (page: Page) =>
  (await accessibleNames(page, 'button')).filter((name) => /^Genre.*your own/i.test(name)).length;

/** Calls the menu's handler as the browser would. It is no gesture, so it is granted no permission. */
async function clickMenu(item: string | string[], click: object = {}, tab: object = {}) {
  await expect
    .poll(() => extension.worker.evaluate(() => chrome.storage.session.get()))
    .toHaveProperty('menu');
  await extension.worker.evaluate(
    async ([menuItemId, click, tab]) => {
      await chrome.contextMenus.update(menuItemId, {});
      const [active] = await chrome.tabs.query({ active: true });
      chrome.contextMenus.onClicked.dispatch({ menuItemId, ...click }, { ...active, ...tab });
    },
    [typeof item === 'string' ? item : JSON.stringify(item), click, tab] as const,
  );
}

test('corrections in two tabs both win, show in both as the user’s own, and can be undone', async () => {
  const other = await extension.open(search('dinner'));
  await Promise.all([correctTag(results, 0, 'Tool'), correctTag(other, 5, 'Media')]);
  for (const page of [results, other]) {
    await expectTag(page, 0, 'Tool');
    await expectTag(page, 5, 'Media');
    await expect.poll(() => ownTags(page)).toBe(2);
  }
  await pressButton(other, 'Undo');
  await expect.poll(() => ownTags(results)).toBe(1);
  await other.close();
  await results.keyboard.press('Escape');
});

test('a failed write shows its cause in the tag and loses nothing', async () => {
  const mend = await failWrites(extension.worker);
  await openTag(results, 1);
  await pressButton(results, 'This is: News');
  await pierce(results.getByText('The disk is full'));
  await mend();
  await results.keyboard.press('Escape');
  expect(await ownTags(results)).toBe(1);
});

test('the popup corrects a whole site and stores the page without what was typed into it', async () => {
  const site = await extension.open(UNSEEN[2].url);
  await site.getByLabel('Email').fill('typed-secret');
  await site.getByLabel('Comment').fill('typed-secret');
  const popup = await extension.openPopup(site);
  await popup.getByLabel('Applies to').selectOption('site');
  await button(popup, 'This is: Personal').click();
  await expectTag(results, 2, 'Personal');
  const text = await storedText(popup);
  expect(text).toContain(`<h1>${UNSEEN[2].title}</h1>`);
  expect(text).not.toMatch(/typed-secret|track\(/);
  await Promise.all([popup.close(), site.close()]);
});

test('the context menu corrects a wrapped link and undoes it, but stores no search and nothing private', async () => {
  const link = (url: string) => ({
    pageUrl: search('dinner'),
    linkUrl: `https://www.google.com/url?q=${url}`,
  });
  const answer = () =>
    extension.worker.evaluate(async () => {
      const { tabs, action } = chrome;
      return action.getTitle({ tabId: (await tabs.query({ active: true }))[0].id });
    });
  await results.bringToFront();
  await clickMenu(['link', 'default', 'tool'], link(TAUGHT[0].url), { incognito: true });
  await expect.poll(answer).toContain('private window');
  await clickMenu(['page', 'default', 'tool']);
  await expect.poll(answer).toContain('search results is never stored');
  await clickMenu(['link', 'default', 'download'], link(UNSEEN[3].url));
  await expectTag(results, 3, 'Download');
  await expect.poll(answer).toContain('Saved');
  await clickMenu('undo');
  await expect.poll(() => ownTags(results)).toBe(2);
  const options = await extension.openOptions('corrections');
  expect(await storedText(options)).not.toMatch(/dinner|spoonful/);
  await options.close();
});

test('the options page lists, finds, edits and deletes corrections', async () => {
  const options = await extension.openOptions('corrections');
  await options.getByLabel('Address').fill('https://nutstore.example/products/');
  await options.getByLabel('Genre').selectOption('Scholarly');
  await button(options, 'Add').click();
  await expectTag(results, 4, 'Scholarly');
  await options.getByRole('heading', { name: '3 corrections' }).waitFor();

  await options.getByLabel('Search').fill('PASTA tool');
  await button(options, /^Edit ladle/).click();
  expect(await axeViolations(options)).toEqual([]);
  await options.getByRole('listitem').getByLabel('Genre').selectOption('Reference');
  await button(options, 'Save').click();
  await expectTag(results, 0, 'Reference');

  await options.getByLabel('Search').fill('');
  await button(options, /^Delete nutstore/).click();
  await expect.poll(() => ownTags(results)).toBe(2);
  await options.locator('[role=status]:focus', { hasText: 'Undo' }).press('Tab');
  await options.keyboard.press('Enter');
  await expectTag(results, 4, 'Scholarly');
  await options.close();
});

test('corrections outlast the worker, and a new genre extends the default palette with them', async () => {
  await extension.stopWorker();
  await results.reload();
  await openTag(results, 1);
  await nameNewGenre(results, '<b>Pie</b>');
  await results.keyboard.press('Enter');
  await expectTag(results, 1, '<b>Pie</b>');
  await expectTag(results, 2, 'Personal');
  await expectTag(results, 5, 'Shop');
  await results.keyboard.press('Escape');

  await (await pierce(results.locator('genrelens-bar [aria-haspopup]'))).last().click();
  await pierce(results.getByRole('option', { name: 'The papers’ eight' }));
  await results.getByRole('combobox', { name: 'Palette' }).press('ArrowUp');
  await expect.poll(() => ownTags(results)).toBe(0);
  await expectTag(results, 4, 'Shop');
});
