import { classify } from '../model/classify.ts';
import type { Palette } from '../model/palette.ts';
import { mapInSteps, type Work } from '../work.ts';
import { type BookmarkTree, documentOf, type LabelledBookmark } from './tree.ts';

/** The tree with a verdict on each bookmark, from its address and title alone. */
export function* labelBookmarks(palette: Palette, tree: BookmarkTree): Work<BookmarkTree<LabelledBookmark>> {
  const bookmarks = yield* mapInSteps(tree.bookmarks, 100, (bookmark) => ({
    ...bookmark,
    verdict: classify(palette, documentOf(bookmark)),
  }));
  return { folders: tree.folders, bookmarks };
}
