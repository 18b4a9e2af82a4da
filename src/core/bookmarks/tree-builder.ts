import { InputError } from '../input-error.ts';
import { type Bookmark, type BookmarkTree, type Folder, isWebAddress, ROOT } from './tree.ts';

export const MAX_BOOKMARKS = 500_000;
export const MAX_FOLDERS = 100_000;
export const MAX_DEPTH = 100;

/** A bookmark as a file spells it. */
export interface Entry {
  url: string;
  title?: string;
  added?: string;
  tags?: string[];
  note?: string;
}

export const damagedFile = (): InputError =>
  new InputError('bookmark_file_damaged', 'The bookmark file is damaged or cut short.');

const oneLine = (text = ''): string => text.replace(/\s\s+|[^\S ]/g, ' ').trim();

/** Gathers what the readers of all formats find, and holds them to the same limits. */
export class TreeBuilder implements BookmarkTree {
  readonly folders: Folder[] = [{ name: '', parent: -1 }];
  readonly bookmarks: Bookmark[] = [];
  skipped = 0;
  /** Each bookmark's, as written: they can only be read together. */
  readonly dates: string[] = [];
  private readonly depths = [0];
  private readonly named = new Map<string, number>();

  addFolder(parent: number, name: string): number {
    if (this.depths[parent] === MAX_DEPTH)
      throw new InputError(
        'bookmark_file_deep',
        `Folders may be nested at most ${MAX_DEPTH} deep.`,
        MAX_DEPTH,
      );
    if (this.folders.length > MAX_FOLDERS)
      throw new InputError(
        'bookmark_file_folders',
        `A file may hold at most ${MAX_FOLDERS} folders.`,
        MAX_FOLDERS,
      );
    this.depths.push(this.depths[parent] + 1);
    return this.folders.push({ name: oneLine(name), parent }) - 1;
  }

  /** For formats in which each bookmark names its folder: finds it, however it is typed, or makes it. */
  folderAt(path: string[], from = ROOT): number {
    return path.filter(Boolean).reduce((parent, name) => {
      const key = `${parent}/${oneLine(name).normalize('NFKC').toLowerCase()}`;
      const folder = this.named.get(key) ?? this.addFolder(parent, name);
      this.named.set(key, folder);
      return folder;
    }, from);
  }

  addBookmark(folder: number, entry: Entry): void {
    if (this.bookmarks.length + this.skipped === MAX_BOOKMARKS) {
      const message = `A file may hold at most ${MAX_BOOKMARKS} bookmarks.`;
      throw new InputError('bookmark_file_entries', message, MAX_BOOKMARKS);
    }
    const url = entry.url.trim();
    if (!isWebAddress(url)) {
      this.skipped++;
      return;
    }
    const tags = entry.tags?.map(oneLine).filter(Boolean);
    this.dates.push(oneLine(entry.added));
    this.bookmarks.push({
      url,
      title: oneLine(entry.title),
      folder,
      tags: tags?.length ? tags : undefined,
      // A lone `description` field serves as the title, and is no note as well.
      note: (entry.note !== entry.title && entry.note?.replace(/\r\n?/g, '\n').trim()) || undefined,
    });
  }
}
