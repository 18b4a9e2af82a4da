import { readFileSync, statSync } from 'node:fs';
import { labelBookmarks } from '../../core/bookmarks/label.ts';
import { checkBookmarkFileSize, readBookmarks } from '../../core/bookmarks/read.ts';
import { analyseBookmarks } from '../../core/topics/analyse.ts';
import { jsonReport } from '../bookmarks/json-report.ts';
import { treeReport } from '../bookmarks/tree-report.ts';
import { loadPalette, withFile } from '../files.ts';
import { print } from '../terminal/output.ts';
import { withProgress } from '../terminal/progress.ts';

export interface BookmarksFlags {
  json?: boolean;
  fetch?: boolean;
  palette?: string;
}

const CHARACTERS_PER_WRITE = 1 << 16;

/** Labels the bookmarks of an export file, and tells its topic folders from its genre folders. */
export async function bookmarks(path: string, flags: BookmarksFlags): Promise<void> {
  const file = withFile(path, () => {
    checkBookmarkFileSize(statSync(path).size);
    return readBookmarks(readFileSync(path));
  });
  const palette = loadPalette(flags.palette);
  const tree = withProgress('Labelling', labelBookmarks(palette, file));
  if (flags.fetch) await (await import('../bookmarks/read-pages.ts')).readPages(palette, tree.bookmarks);
  const analysis = withProgress('Comparing folders', analyseBookmarks(tree));

  let unwritten = '';
  for (const part of (flags.json ? jsonReport : treeReport)(tree, file.skipped, analysis)) {
    unwritten += part;
    if (unwritten.length < CHARACTERS_PER_WRITE) continue;
    await print(unwritten);
    unwritten = '';
  }
  await print(unwritten);
}
