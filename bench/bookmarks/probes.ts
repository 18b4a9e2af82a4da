import type { Page } from 'playwright-core';
import type { Browser } from 'webextension-polyfill';
import type { BookmarkTree } from '../../src/core/bookmarks/tree.ts';

// What runs inside the options page, so that the driver's round trips are not timed.

declare const chrome: Browser;

/** Gives the browser a tree's folders and bookmarks. */
export const plant = (page: Page, tree: BookmarkTree): Promise<void> =>
  page.evaluate(async (json) => {
    const { folders, bookmarks }: BookmarkTree = JSON.parse(json);
    const ids: string[] = [];
    for (const { name, parent } of folders)
      ids.push((await chrome.bookmarks.create({ title: name, parentId: ids[parent] })).id);
    while (bookmarks.length > 0)
      await Promise.all(
        bookmarks
          .splice(0, 200)
          .map(({ url, title, folder }) => chrome.bookmarks.create({ url, title, parentId: ids[folder] })),
      );
  }, JSON.stringify(tree));

/** An init script that notes when the list is first there, counted from the start of the navigation. */
export function timeOfFirstRow(): void {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('.bookmark-list a')) return;
    observer.disconnect();
    requestAnimationFrame(() => Object.assign(window, { firstRowAt: performance.now() }));
  }).observe(document, { childList: true, subtree: true });
}

export const timeToAnswer = (page: Page, name: string, request: object): Promise<number> =>
  page.evaluate(
    async (message) => {
      const start = performance.now();
      const { error } = await chrome.runtime.sendMessage<object, { error?: Error }>(message);
      if (error) throw new Error(error.message);
      return performance.now() - start;
    },
    { name, request },
  );

/** From a click, or from typing `text`, until the page is rendered and laid out again. */
export const timeToReact = (page: Page, selector: string, text?: string): Promise<number> =>
  page
    .locator(selector)
    .first()
    .evaluate(async (control: HTMLElement, value) => {
      const start = performance.now();
      if (value === undefined) control.click();
      else Object.assign(control, { value }).dispatchEvent(new Event('input'));
      await new Promise((resolve) => setTimeout(resolve));
      document.body.getBoundingClientRect();
      return performance.now() - start;
    }, text);

/** How long each frame takes when every one shows other rows. */
export const frameTime = (page: Page): Promise<number[]> =>
  page.locator('.bookmark-list').evaluate(async (list) => {
    const times: number[] = [];
    for (let frame = 1; frame <= 30; frame++) {
      const start = performance.now();
      list.scrollTop = (frame / 30) * list.scrollHeight;
      await new Promise(requestAnimationFrame);
      times.push(performance.now() - start);
    }
    return times;
  });
