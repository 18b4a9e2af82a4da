import type { Page } from 'playwright-core';
import type { Browser } from 'webextension-polyfill';
import type { BookmarkTree } from '../../src/core/bookmarks/tree.ts';

// What runs inside the options page, so that no round trip of a driver is timed and both browsers can be driven.

declare const chrome: Browser;

export type Tab = Pick<Page, 'evaluate'>;

/** Resolves as soon as the window shows an element that matches `selector` and holds `text`. */
declare function shown(selector: string, text?: string, within?: Window): Promise<HTMLElement>;

export const prepare = (tab: Tab): Promise<void> =>
  tab.evaluate(`void (window.shown = (selector, text = '', { document } = window) => new Promise((resolve, reject) => {
    setTimeout(reject, 300_000, new Error('Gave up waiting for ' + selector + ' ' + text));
    const look = () => {
      const found = [...document.querySelectorAll(selector)].find((one) => one.textContent.includes(text));
      if (!found) return;
      observer.disconnect();
      found.getBoundingClientRect();
      resolve(found);
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { childList: true, characterData: true, subtree: true });
    look();
  }))`);

export const see = (tab: Tab, selector: string, text = ''): Promise<void> =>
  tab.evaluate(async (sought) => void (await shown(sought.selector, sought.text)), { selector, text });

export const click = (tab: Tab, text: string): Promise<void> =>
  tab.evaluate(async (name) => (await shown('a, button:enabled', name)).click(), text);

/** Hands a file to the view's file button, and answers with the page's time of that. */
export const pick = (tab: Tab, contents: string): Promise<number> =>
  tab.evaluate(async (text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'file'));
    const input = Object.assign(await shown('[type=file]'), { files: transfer.files });
    input.dispatchEvent(new Event('change'));
    return performance.now();
  }, contents);

/** From the page's time `start` until the first row is there, and until the folders have been judged. */
export const timesOfImport = (tab: Tab, start: number): Promise<number[]> =>
  tab.evaluate(async (since) => {
    await shown('.import-report');
    await shown('.bookmark-list a');
    const labelled = performance.now();
    (await shown('button', 'Topic or genre')).click();
    await shown('h3', 'misfiled');
    return [labelled - since, performance.now() - since];
  }, start);

/** Gives the browser a tree's folders and bookmarks, in parts, since a driver waits only so long for each. */
export async function plant(tab: Tab, { folders, bookmarks }: BookmarkTree): Promise<void> {
  const ids = await tab.evaluate(async (all) => {
    const made: string[] = [];
    for (const { name, parent } of all)
      made.push((await chrome.bookmarks.create({ title: name, parentId: made[parent] })).id);
    return made;
  }, folders);
  const details = bookmarks.map(({ url, title, folder }) => ({ url, title, parentId: ids[folder] }));
  while (details.length > 0)
    await tab.evaluate(
      async (json) => {
        await Promise.all(JSON.parse(json).map((one: object) => chrome.bookmarks.create(one)));
      },
      JSON.stringify(details.splice(0, 250)),
    );
}

/** From the start of the navigation in a new tab until `selector` is laid out there. */
export const timeToOpen = (tab: Tab, url: string, selector: string, active = true): Promise<number> =>
  tab.evaluate(
    async (sought) => {
      const { id: tabId = -1 } = await chrome.tabs.create({ url: sought.url, active: sought.active });
      let opened: Window | undefined;
      while (!opened?.document.title) {
        // A timer would wait for a second, now that this tab is hidden.
        await chrome.tabs.get(tabId);
        [opened] = chrome.extension.getViews({ tabId });
      }
      await shown(sought.selector, '', opened);
      const time = opened.performance.now();
      await chrome.tabs.remove(tabId);
      return time;
    },
    { url, selector, active },
  );

/** Brings a new tab to the front, and waits until its page is loaded. */
export const visit = (tab: Tab, address: string): Promise<void> =>
  tab.evaluate(async (url) => {
    const { id = -1 } = await chrome.tabs.create({ url });
    while (!(await chrome.tabs.query({ url, status: 'complete' })).some((open) => open.id === id));
  }, address);

export const timeToAnswer = (tab: Tab, name: string, request: object): Promise<number> =>
  tab.evaluate(
    async (message) => {
      const start = performance.now();
      const { error } = await chrome.runtime.sendMessage<object, { error?: Error }>(message);
      if (error) throw new Error(error.message);
      return performance.now() - start;
    },
    { name, request },
  );

/** From a click, or from typing `text`, until the page is rendered and laid out again. */
export const timeToReact = (tab: Tab, selector: string, text?: string): Promise<number> =>
  tab.evaluate(
    async ({ selector, value }) => {
      const control = await shown(selector);
      const start = performance.now();
      if (value === undefined) control.click();
      else Object.assign(control, { value }).dispatchEvent(new Event('input'));
      await new Promise((resolve) => setTimeout(resolve));
      document.body.getBoundingClientRect();
      return performance.now() - start;
    },
    { selector, value: text },
  );

/** How long each frame takes when every one shows other rows. */
export const frameTimes = (tab: Tab): Promise<number[]> =>
  tab.evaluate(async () => {
    const list = await shown('.bookmark-list');
    const times: number[] = [];
    for (let frame = 1; frame <= 30; frame++) {
      const start = performance.now();
      list.scrollTop = (frame / 30) * list.scrollHeight;
      await new Promise(requestAnimationFrame);
      times.push(performance.now() - start);
    }
    return times;
  });

/** From saving a bookmark until the list shows it. */
export const timeToArrive = (tab: Tab, bookmark: { url: string; title: string }): Promise<number> =>
  tab.evaluate(async (details) => {
    const start = performance.now();
    await chrome.bookmarks.create(details);
    await shown('.bookmark-list a', details.title);
    return performance.now() - start;
  }, bookmark);
