import type { Page } from 'playwright-core';
import type { Browser } from 'webextension-polyfill';
import type { Link } from './collection.ts';

declare const chrome: Browser;

/** Makes each folder in "Other bookmarks", and answers with their ids. `page` is one of the extension's. */
export const addFolders = (page: Page, folders: Record<string, Link[]>): Promise<Record<string, string>> =>
  page.evaluate(async (json) => {
    const ids: Record<string, string> = {};
    for (const [title, links] of Object.entries<Link[]>(JSON.parse(json))) {
      const { id } = await chrome.bookmarks.create({ title });
      await Promise.all(links.map((link) => chrome.bookmarks.create({ parentId: id, ...link })));
      ids[title] = id;
    }
    return ids;
  }, JSON.stringify(folders));

export const removeAll = (page: Page): Promise<void> =>
  page.evaluate(async () => {
    const [root] = await chrome.bookmarks.getTree();
    for (const { id, url } of root.children?.flatMap(({ children = [] }) => children) ?? [])
      await (url ? chrome.bookmarks.remove(id) : chrome.bookmarks.removeTree(id));
  });

/** Every node in order, with its id, parent, title and address. */
export const wholeTree = (page: Page): Promise<string[]> =>
  page.evaluate(async () => {
    const lines: string[] = [];
    for (const stack = await chrome.bookmarks.getTree(); stack.length > 0; ) {
      const [{ id, parentId, title, url = '', children = [] }] = stack.splice(-1);
      lines.push([id, parentId, title, url].join('|'));
      stack.push(...children.toReversed());
    }
    return lines;
  });

export const press = (page: Page, name: string | RegExp): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

export const chooseFolder = (page: Page, name: string): Promise<void> =>
  page.getByRole('tree').getByText(name, { exact: true }).click();

export const seeText = (page: Page, text: string | RegExp): Promise<void> =>
  page.getByText(text, { exact: true }).first().waitFor();

export const importFile = (page: Page, name: string, contents: string | Buffer): Promise<void> =>
  page.locator('[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
