import { type BookmarkTree, type LabelledBookmark, pathOf, ROOT } from '../../core/bookmarks/tree.ts';
import { bookmarkRecord } from '../../core/bookmarks/write.ts';
import type { Analysis } from '../../core/topics/analyse.ts';
import { jsonLine } from '../terminal/text.ts';

function* listOf<Item>(items: Item[], recordOf: (item: Item, index: number) => object): Generator<string> {
  for (const [index, item] of items.entries())
    yield (index > 0 ? ',' : '') + jsonLine(recordOf(item, index)).trimEnd();
}

/** One line of JSON, in parts, since it may be longer than a string can be. */
export function* jsonReport(
  { folders, bookmarks }: BookmarkTree<LabelledBookmark>,
  skipped: number,
  analysis: Analysis,
): Generator<string> {
  yield '{"bookmarks":[';
  yield* listOf(bookmarks, (bookmark) => bookmarkRecord(folders, bookmark));
  yield `],"skipped":${skipped},"folders":[`;
  yield* listOf(analysis.folders.slice(ROOT + 1), (verdict, index) => ({
    path: pathOf(folders, index + 1),
    ...verdict,
  }));
  yield '],"misfiled":[';
  yield* listOf(analysis.misfiled, ({ bookmark, misfit, better }) => ({
    bookmark,
    ...misfit,
    better: better && pathOf(folders, better.folder),
  }));
  yield `],"type":"${analysis.type}","homogeneity":${analysis.homogeneity}}\n`;
}
