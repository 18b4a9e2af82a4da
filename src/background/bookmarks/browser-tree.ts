import browser, { type Bookmarks } from 'webextension-polyfill';
import { isWebAddress, ROOT } from '../../core/bookmarks/tree.ts';
import type { Collection } from '../../store/bookmarks/catalogue.ts';

type Node = Bookmarks.BookmarkTreeNode;

/** Firefox has separators too. */
export const isFolder = ({ url, type }: Node): boolean => !url && type !== 'separator';

/** Undefined for a folder that has been deleted. */
export const childrenOf = (id: string): Promise<Node[] | undefined> =>
  browser.bookmarks.getChildren(id).catch(() => undefined);

export async function browserCollection(): Promise<Collection> {
  const [root] = await browser.bookmarks.getTree();
  const folders: Collection['folders'] = [{ id: root.id, name: '', parent: -1, isLocked: true }];
  const bookmarks: Collection['bookmarks'] = [];
  function visit({ children = [] }: Node, folder: number): void {
    for (const node of children) {
      const { id, url = '', title, dateAdded, unmodifiable } = node;
      if (isFolder(node))
        visit(node, folders.push({ id, name: title, parent: folder, isLocked: Boolean(unmodifiable) }) - 1);
      else if (isWebAddress(url)) bookmarks.push({ id, url, title, folder, addedAt: dateAdded });
    }
  }
  visit(root, ROOT);
  return { folders, bookmarks };
}
