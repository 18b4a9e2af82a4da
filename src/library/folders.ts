import { labelBookmarks } from '../core/bookmarks/label.ts';
import { type BookmarkFile, readBookmarks } from '../core/bookmarks/read.ts';
import { pathOf } from '../core/bookmarks/tree.ts';
import { TreeBuilder } from '../core/bookmarks/tree-builder.ts';
import type { Palette } from '../core/model/palette.ts';
import type { Verdict } from '../core/model/verdict.ts';
import { inSlices } from '../core/slices.ts';
import { analyseBookmarks } from '../core/topics/analyse.ts';
import type { FolderType, Summary } from '../core/topics/folder-types.ts';
import { portion, type Work } from '../core/work.ts';
import type { JobOptions } from './pages.ts';

export interface FiledPage {
  url: string;
  title: string;
  /** The names of its folders, from the top down. */
  folder: string[];
}

export interface FolderAnalysis extends Summary {
  bookmarks: (FiledPage & Verdict)[];
  /** Entries that are not http or https addresses. */
  skipped: number;
  folders: { path: string[]; type: FolderType }[];
}

function treeOf(pages: Iterable<FiledPage>): BookmarkFile {
  const tree = new TreeBuilder();
  for (const { url, title, folder } of pages) tree.addBookmark(tree.folderAt(folder), { url, title });
  return tree;
}

function* analyse(palette: Palette, file: BookmarkFile): Work<FolderAnalysis> {
  const tree = yield* portion(labelBookmarks(palette, file), 0, 0.3);
  const { folders, type, homogeneity } = yield* portion(analyseBookmarks(tree), 0.3, 1);
  const paths = file.folders.map((_, folder) => pathOf(file.folders, folder));
  return {
    bookmarks: tree.bookmarks.map(({ url, title, folder, verdict }) => ({
      url,
      title,
      folder: paths[folder],
      ...verdict,
    })),
    skipped: file.skipped,
    // The first folder is the nameless root.
    folders: folders.map(({ type }, folder) => ({ path: paths[folder], type })).slice(1),
    type,
    homogeneity,
  };
}

/** Labels bookmarks, given as a list or as the bytes of an export, and tells topic folders from genre folders. */
export async function analyseFolders(
  palette: Palette,
  bookmarks: Uint8Array | Iterable<FiledPage>,
  { onProgress, signal }: JobOptions = {},
): Promise<FolderAnalysis> {
  const file = bookmarks instanceof Uint8Array ? readBookmarks(bookmarks) : treeOf(bookmarks);
  return inSlices(analyse(palette, file), onProgress, signal);
}
