import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import manifest from '../../manifest.json' with { type: 'json' };
import { readLocale } from '../../src/tooling/build/locales.ts';
import { VIEWS } from '../options/views.ts';
import { correctTag } from '../palettes/web.ts';
import { axeViolations } from '../support/axe.ts';
import { type Extension, launch } from '../support/browser.ts';
import { googlePage } from '../support/result-pages.ts';
import { allTagged, MIXED, SEARCH, shop } from './results/site.ts';

const NAMES = Object.keys(VIEWS);

let extension: Extension;
beforeAll(async () => {
  extension = await launch();
});
afterAll(() => extension.close());

async function openView(from: Extension, view: string): Promise<Page> {
  const page = await from.openOptions(view);
  await page
    .locator(VIEWS[view] ?? VIEWS.welcome)
    .first()
    .waitFor();
  if (view === 'palettes/default') await page.locator('.words').waitFor();
  return page;
}

test('the welcome view opens on install, and its example is classified as it is typed', async () => {
  const page = extension.context.pages().find((open) => open.url().startsWith('chrome-extension:'));
  const verdict = () => page.getByRole('region', { name: 'Try it here' }).getByRole('status').innerText();
  await expect.poll(verdict).toMatch(/^Discussion\s+because of “/);

  const { url, title, snippet } = shop();
  const fields = { Address: url, Title: title, Snippet: snippet };
  for (const [name, text] of Object.entries(fields)) await page.getByLabel(name, { exact: true }).fill(text);
  await expect.poll(verdict).toMatch(/^Shop/);
  for (const name of Object.keys(fields)) await page.getByLabel(name, { exact: true }).fill('');
  await expect.poll(verdict).toBe('Type an address, a title or a snippet.');
  await page.getByRole('button', { name: 'Another example' }).click();
  await expect.poll(verdict).toMatch(/^Shop/);
});

test('the navigation works by keyboard, names the document and follows the history', async () => {
  const page = await openView(extension, 'no-such-view');
  expect(await page.title()).toBe('Welcome · GenreLens');
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect.poll(() => page.title()).toBe('Palettes · GenreLens');
  expect(await page.locator('[aria-current=page]').innerText()).toBe('Palettes');
  await page.goBack();
  await expect.poll(() => page.title()).toBe('Welcome · GenreLens');
});

test.each(NAMES)('axe finds nothing on the view %s, light and wide or dark and narrow', async (view) => {
  const page = await openView(extension, view);
  expect(await axeViolations(page)).toEqual([]);
  await page.setViewportSize({ width: 360, height: 700 });
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await axeViolations(page)).toEqual([]);
  await page.close();
});

test('in German every view shows no English text, and fits 360 px', async () => {
  const german = await launch({ language: 'de' });
  onTestFinished(german.close);
  const translated = Object.values(readLocale('de'));
  const english = Object.values(readLocale('en')).filter((text) => !translated.includes(text));
  for (const view of NAMES) {
    const page = await openView(german, view);
    await page.setViewportSize({ width: 360, height: 700 });
    expect(await page.locator('html').getAttribute('lang')).toBe('de');
    const lines = (await page.innerText('body')).split('\n');
    expect(
      lines.filter((line) => english.includes(line.trim())),
      view,
    ).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBeLessThanOrEqual(360);
  }
});

test('without context menus, shortcuts and bookmarks, as on Android, the rest works', async () => {
  const reduced = await launch({
    route: () => ({ body: googlePage(MIXED) }),
    manifestChanges: {
      commands: undefined,
      permissions: manifest.permissions.filter((name) => name !== 'contextMenus'),
      optional_permissions: ['tabs'],
    },
  });
  onTestFinished(reduced.close);
  const errors = [];
  reduced.context.on('weberror', (failure) => errors.push(failure.error()));

  const page = await reduced.open(SEARCH);
  await allTagged(page, MIXED.length);
  await correctTag(page, 0, 'Article');
  await (await reduced.openPopup(page)).getByText('A page of search results').waitFor();
  for (const view of NAMES) expect(await (await openView(reduced, view)).getByRole('alert').count()).toBe(0);
  expect(errors).toEqual([]);
});
