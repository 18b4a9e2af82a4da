import { addressOf, type WebDocument } from '../document/document.ts';
import type { Verdict } from '../model/verdict.ts';

export interface Folder {
  name: string;
  /** An index into `folders`, always below this folder's own; -1 for the root. */
  parent: number;
}

export interface Bookmark {
  url: string;
  title: string;
  /** An index into `folders`. */
  folder: number;
  /** Milliseconds since 1970. */
  addedAt?: number;
  tags?: string[];
  note?: string;
}

export interface LabelledBookmark extends Bookmark {
  verdict: Verdict;
}

/** A tree as two flat lists in the order of their source. It needs no recursion and travels as JSON. */
export interface BookmarkTree<Item extends Bookmark = Bookmark> {
  /** Begins with the nameless root. */
  folders: Folder[];
  bookmarks: Item[];
}

export const ROOT = 0;

/** Scripts, local files and a browser's own pages have no genre. */
export const isWebAddress = (url: string): boolean => /^https?:\/\//i.test(url);

export const documentOf = ({ url, title }: Pick<Bookmark, 'url' | 'title'>): WebDocument => ({
  address: addressOf(url),
  // Browsers and services put the address where a page had no title.
  title: title === url ? undefined : title,
});

/** The names from the top down to a folder. The root's path is empty. */
export function pathOf(folders: readonly Folder[], folder: number): string[] {
  const names: string[] = [];
  for (let at = folder; at !== ROOT; at = folders[at].parent) names.push(folders[at].name);
  return names.reverse();
}

export interface FolderContents {
  /** Indexes into `folders` and `bookmarks`. */
  folders: number[];
  bookmarks: number[];
}

/** What lies directly in each folder. */
export function contentsOf({ folders, bookmarks }: BookmarkTree): FolderContents[] {
  const contents = folders.map((): FolderContents => ({ folders: [], bookmarks: [] }));
  for (let folder = ROOT + 1; folder < folders.length; folder++)
    contents[folders[folder].parent].folders.push(folder);
  for (const [index, { folder }] of bookmarks.entries()) contents[folder].bookmarks.push(index);
  return contents;
}
