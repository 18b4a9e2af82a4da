import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { samples } from '../engines/read.ts';
import { axeViolations } from '../support/axe.ts';
import { type Extension, launch } from '../support/browser.ts';
import { googlePage, searxngPage } from '../support/result-pages.ts';

const RESULTS = samples(3);
const MOJEEK = 'https://www.mojeek.com/search?q=sample';
const list = RESULTS.map(
  ({ url, title, snippet }) => `<li><h2><a href="${url}">${title}</a></h2><p class="s">${snippet}`,
);
const LIST_PAGE = `<!doctype html><title>Results</title><div class="results"><ul class="results-standard">${list.join('')}</ul></div>`;
const OWN = {
  id: 'own',
  name: 'Own engine',
  sites: ['https://find.example'],
  paths: ['/?*'],
  queryParameter: 'q',
  titles: ['li h2'],
};

let extension: Extension;
let options: Page;

beforeAll(async () => {
  extension = await launch({
    grantOnRequest: true,
    route(url) {
      if (url.includes('google.')) return { body: googlePage(RESULTS) };
      return { body: url.includes('searx.') ? searxngPage(RESULTS) : LIST_PAGE };
    },
  });
  options = await extension.openOptions('engines');
});
afterAll(() => extension?.close());

const expectTags = (page: Page, count: number) =>
  expect.poll(() => page.locator('genrelens-tag:not([pending])').count()).toBe(count);
const expectSwitch = (name: string, checked: boolean) =>
  options.getByRole('switch', { name, checked }).waitFor();
const press = (name: string) => options.getByRole('button', { name }).click();
const optionalOrigins = async () =>
  (await options.evaluate<string[]>('chrome.permissions.getAll().then((all) => all.origins)')).filter(
    (origin) => !/google|bing/.test(origin),
  );
const registeredPages = () =>
  options.evaluate(
    'chrome.scripting.getRegisteredContentScripts().then((all) => all.flatMap((s) => s.matches))',
  );

async function flip(name: string, checked: boolean) {
  await options.bringToFront();
  await options.getByRole('switch', { name, checked: !checked }).click();
  await expectSwitch(name, checked);
}

test('a switch asks for its own hosts, reaches open tabs, and gives the hosts back', async () => {
  const page = await extension.open(MOJEEK);
  await flip('Mojeek', true);
  expect(await optionalOrigins()).toEqual(['https://www.mojeek.com/*']);
  await expectTags(page, 3);
  // An update drops the registered scripts.
  await extension.worker.evaluate(
    "chrome.scripting.unregisterContentScripts().then(() => chrome.runtime.onInstalled.dispatch({ reason: 'update' }))",
  );
  await expect.poll(registeredPages).toHaveLength(1);
  await extension.stopWorker();
  await page.reload();
  await expectTags(page, 3);
  await flip('Mojeek', false);
  await expectTags(page, 0);
  expect(await optionalOrigins()).toEqual([]);
  expect(await registeredPages()).toEqual([]);
});

test('Google can be switched off and on', async () => {
  const page = await extension.open('https://www.google.co.jp/search?q=sample&udm=web');
  await expectTags(page, 3);
  await flip('Google', false);
  await expectTags(page, 0);
  await flip('Google', true);
  await expectTags(page, 3);
});

test('the popup offers the engine, and access taken away in the browser switches it off', async () => {
  const page = await extension.open(`${MOJEEK}&popup`);
  const popup = await extension.openPopup(page);
  await popup.getByRole('button', { name: 'Tag results on Mojeek' }).click();
  await expectTags(page, 3);
  await popup.getByRole('button', { name: 'Report this page' }).waitFor();
  await expectSwitch('Mojeek', true);
  await options.evaluate("chrome.permissions.remove({ origins: ['https://www.mojeek.com/*'] })");
  await expectSwitch('Mojeek', false);
});

test('SearXNG runs at the address that is given, and only there', async () => {
  await options.bringToFront();
  await options.getByRole('switch', { name: 'SearXNG' }).click();
  await options.getByRole('alert').getByText('Enter the address').waitFor();
  const address = options.getByRole('textbox', { name: 'SearXNG' });
  await address.fill('searx.old.example');
  await flip('SearXNG', true);
  await address.fill('http://searx.example:8080/find/');
  await address.press('Enter');
  await expect.poll(optionalOrigins).toEqual(['http://searx.example/*']);
  await expectTags(await extension.open('http://searx.example:8080/find/search'), 3);
  await flip('SearXNG', false);
});

test('a description is imported, mended, tested, reported, saved and deleted', async () => {
  const page = await extension.open('https://find.example/?q=sample');
  await options.bringToFront();
  const text = options.getByRole('textbox', { name: 'Description' });
  await options.locator('input[type=file]').setInputFiles({
    name: 'own.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(OWN)),
  });
  await options.getByText('Own engine is in the editor').waitFor();
  const imported = await text.inputValue();
  for (const broken of ['li >> h2', 'li:is(h2', 'li[a']) {
    await text.fill(imported.replace('li h2', broken));
    await press('Save and switch on');
    await options.getByRole('alert').getByText('“titles.0” is not a valid CSS selector').waitFor();
  }

  await text.fill(imported);
  await press('Test on an open tab');
  await options.getByText('3 results found on find.example').waitFor();
  await options.getByText(RESULTS[2].url).waitFor();
  expect(await optionalOrigins()).toEqual([]);
  expect(await axeViolations(options)).toEqual([]);

  await press('Report this page');
  await options.getByText('Copied.').waitFor();
  await text.fill('');
  await text.press('ControlOrMeta+v');
  await expect.poll(() => text.inputValue()).toContain('<li><h2><a href="https://example.org/">x</a></h2>');

  await text.fill(imported);
  await press('Save and switch on');
  await expectSwitch('Own engine', true);
  await expectTags(page, 3);
  await press('Delete');
  await expectTags(page, 0);
  expect(await optionalOrigins()).toEqual([]);
});

test('every shipped description passes the editor’s checks', async () => {
  const choice = options.getByRole('combobox');
  for (const id of [
    'google',
    'bing',
    'duckduckgo',
    'brave',
    'startpage',
    'ecosia',
    'yahoo',
    'kagi',
    'mojeek',
    'searxng',
  ]) {
    await choice.selectOption(id);
    const [download] = await Promise.all([options.waitForEvent('download'), press('Export')]);
    expect(download.suggestedFilename()).toBe(`${id}.json`);
  }
});

// Access to all sites is never given back, so this comes last.
test('reading and an engine neither turn each other on nor take each other’s access', async () => {
  await options.evaluate("location.hash = 'welcome'");
  await flip('Read result pages', true);
  await flip('Mojeek', true);
  expect(await registeredPages()).toEqual(['https://www.mojeek.com/search?*']);
  await flip('Mojeek', false);
  expect(await optionalOrigins()).toContain('https://*/*');
  await flip('Mojeek', true);
  await flip('Read result pages', false);
  await expectTags(await extension.open(MOJEEK), 3);
  await flip('Mojeek', false);
  expect(await optionalOrigins()).toEqual(['https://*/*']);
});
