import type { Page } from 'playwright-core';
import { afterAll, afterEach, expect, test } from 'vitest';
import { readFrontTab } from '../reader/extension-page.ts';
import { forumPage } from '../reader/pages.ts';
import { axeViolations } from '../support/axe.ts';
import { launch } from '../support/browser.ts';
import { pierce, pressButton } from '../support/shadow.ts';

const THREAD = 'https://site.example/thread';
const FORMS = `<form><input id="name"><input type="hidden" value="secret-token"><textarea></textarea></form>
<div contenteditable></div><div id="widget"></div><script>
  widget.attachShadow({ mode: 'open' }).innerHTML = '<p>Inside a component</p><textarea id="inner"></textarea>';
  // As frameworks do, mirror what is typed into the markup.
  addEventListener('input', (event) => {
    const [field] = event.composedPath();
    if (field.isContentEditable) return;
    field.parentElement?.setAttribute('data-value', field.value);
    field.defaultValue = field.value;
  });</script>`;

const pages: Record<string, string> = {
  '/thread': forumPage(`<div style="height: 300vh"></div><p hidden>Reply to this thread</p>`),
  '/forms': forumPage(FORMS),
  '/built': `<body><script>document.documentElement.innerHTML = ${JSON.stringify(forumPage())}</script>`,
};
const extension = await launch({
  route: (url) => {
    const { pathname } = new URL(url);
    const policy = { 'content-security-policy': "default-src 'none'; style-src-attr 'unsafe-inline'" };
    return { body: pages[pathname], headers: pathname === '/thread' ? policy : {} };
  },
});
afterEach(() =>
  Promise.all(
    extension.context
      .pages()
      .slice(1)
      .map((page) => page.close()),
  ),
);
afterAll(extension.close);

const marked = (page: Page) =>
  page.evaluate(() => [...CSS.highlights.values()].flatMap((highlight) => [...highlight].map(String)));

test('the popup gives the genre, probabilities, evidence and Gini value, without a request', async () => {
  const page = await extension.open(THREAD);
  const popup = await extension.openPopup(page);
  await popup.getByRole('heading', { name: 'Discussion', exact: true }).waitFor();
  expect(await popup.getByRole('list', { name: 'Probabilities' }).innerText()).toMatch(/^Discussion\s+\d+%/);
  expect(await popup.getByRole('figure').innerText()).toMatch(/^Gini 0\.\d\d/);
  expect(await popup.locator('.words').innerText()).toMatch(/forum|thread|repl|post/);
  for (const colorScheme of ['light', 'dark'] as const) {
    await popup.emulateMedia({ colorScheme });
    expect(await axeViolations(popup)).toEqual([]);
  }
  // Three suggested folders add 160 pixels, and browsers cut a popup off at 600.
  expect(await popup.evaluate(() => document.body.offsetHeight)).toBeLessThanOrEqual(440);
  expect(extension.requests.filter(({ url }) => url === THREAD)).toHaveLength(1);
});

test('a page that a script built is judged as it is rendered', async () => {
  const popup = await extension.openPopup(await extension.open('https://site.example/built'));
  expect(await popup.locator('.verdict').innerText()).toBe('Discussion');
});

test('nothing that was typed is captured', async () => {
  const page = await extension.open('https://site.example/forms');
  for (const field of ['#name', 'form textarea', '[contenteditable]', '#inner'])
    await page.fill(field, 'secret words');
  expect(await page.content()).toContain('value="secret words"');
  const read = await readFrontTab(await extension.openPopup(page));
  expect(read?.document.html).toContain('Inside a component');
  expect(JSON.stringify(read)).not.toContain('secret');
});

test('a page of the browser is said to be unreadable', async () => {
  const popup = await extension.openPopup(await extension.open('chrome://version/'));
  await popup.getByRole('heading', { name: 'This page cannot be read' }).waitFor();
  expect(await axeViolations(popup)).toEqual([]);
});

test('a page of search results is neither judged nor offered for correction', async () => {
  const popup = await extension.openPopup(await extension.open('https://www.bing.com/search?q=soup'));
  await popup.getByRole('button', { name: 'Report this page' }).waitFor();
  expect(await popup.getByRole('heading', { level: 2 }).first().innerText()).toBe('A page of search results');
  expect(await popup.getByRole('button', { name: /^This is/ }).count()).toBe(0);
});

test('evidence is marked without a change to the page, and Escape removes it all', async () => {
  const page = await extension.open(THREAD);
  const [body, whole] = [await page.innerHTML('body'), await page.content()];
  const popup = await extension.openPopup(page);
  for (const _ of ['once', 'again']) {
    await popup.getByRole('button', { name: 'Show evidence' }).click();
    await popup.locator('[aria-busy=true]').waitFor({ state: 'detached' });
  }
  const strip = await pierce(page.getByRole('img', { name: /marked words gather/ }));

  const words = await marked(page);
  expect(words.join(' ')).toMatch(/reply|thread|post/i);
  expect(await page.getByRole('status').innerText()).toBe(`Discussion: ${words.length} core words marked`);
  expect(await page.innerHTML('body')).toBe(body);
  // The thread takes up the top of the page, and nothing is marked in the empty space below it.
  const widths = await strip.locator('div').evaluateAll((bands) => bands.map((band) => band.clientWidth));
  expect(Math.max(...widths.slice(0, 40))).toBeGreaterThan(10);
  expect(Math.max(...widths.slice(40))).toBe(0);
  expect(await axeViolations(page, 'genrelens-evidence')).toEqual([]);

  await page.keyboard.press('Escape');
  expect(await marked(page)).toEqual([]);
  expect(await page.content()).toBe(whole);
});

test('the shortcut marks the page, and the legend’s button clears it', async () => {
  const page = await extension.open(THREAD);
  const popup = await extension.openPopup(page);
  expect(await popup.locator('kbd').innerText()).toBe('Alt+Shift+E');
  // The shortcut is learned late, and must not change what the button is called.
  const button = popup.getByRole('button', { name: 'Show evidence', exact: true });
  expect(await button.getAttribute('aria-keyshortcuts')).toBe('Alt+Shift+E');
  // A headless browser hears no shortcuts, so the event is raised as the browser would raise it.
  await extension.worker.evaluate(async () => {
    const [tab] = await chrome.tabs.query({ active: true });
    chrome.commands.onCommand.dispatch('show-evidence', tab);
  });
  await expect.poll(() => marked(page)).not.toEqual([]);
  await pressButton(page, /Hide evidence/);
  expect(await marked(page)).toEqual([]);
});
