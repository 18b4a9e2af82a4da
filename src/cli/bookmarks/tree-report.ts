import { PATH_SEPARATOR } from '../../core/bookmarks/field-names.ts';
import {
  type BookmarkTree,
  contentsOf,
  type LabelledBookmark,
  pathOf,
  ROOT,
} from '../../core/bookmarks/tree.ts';
import type { Verdict } from '../../core/model/verdict.ts';
import type { Analysis } from '../../core/topics/analyse.ts';
import { heldGenres } from '../../core/topics/filing.ts';
import type { CollectionType, FolderType, Summary } from '../../core/topics/folder-types.ts';
import { columnsFor, tableRow } from '../terminal/table.ts';
import { percent, printable } from '../terminal/text.ts';

type Tree = BookmarkTree<LabelledBookmark>;

const FOLDER_WORDS: Record<FolderType, string> = {
  topic: 'a topic',
  genre: 'a genre',
  both: 'both a topic and a genre',
  neither: 'neither topic nor genre',
  unclear: 'unclear',
};
const COLLECTION_WORDS: Record<CollectionType, string> = {
  topic: 'by topic',
  genre: 'by genre',
  mixed: 'partly by topic and partly by genre',
  unclear: 'in no clear way',
};

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
const genreOf = ({ genres, fits, sure }: Verdict): string => (fits ? genres[0].id + (sure ? '' : '?') : '–');
const nameOf = ({ title, url }: LabelledBookmark): string => title || url;
const organised = ({ type, homogeneity }: Summary): string =>
  COLLECTION_WORDS[type] + (type === 'unclear' ? '' : `, homogeneity ${percent(homogeneity)}`);

function folderLine({ folders }: Tree, analysis: Analysis, folder: number): string {
  const { size, type, level } = analysis.folders[folder];
  const held = heldGenres(analysis.guide.profiles[folder]).join(', ');
  const facts = [
    counted(size, 'bookmark'),
    FOLDER_WORDS[type] + (held && ` (${held})`),
    level && `subfolders ${organised(level)}`,
  ];
  return printable(`${folders[folder].name}/ [${facts.filter(Boolean).join('; ')}]`);
}

function* treeLines(tree: Tree, analysis: Analysis): Generator<string> {
  const contents = contentsOf(tree);
  const columns = columnsFor(
    [...new Set(tree.bookmarks.map(({ verdict }) => genreOf(verdict)))].map((genre) => [genre]),
  );
  function* linesOf(folder: number, indent: string): Generator<string> {
    for (const bookmark of contents[folder].bookmarks.map((index) => tree.bookmarks[index]))
      yield indent + tableRow([genreOf(bookmark.verdict), nameOf(bookmark)], columns);
    for (const child of contents[folder].folders) {
      yield `${indent}${folderLine(tree, analysis, child)}\n`;
      yield* linesOf(child, `${indent}  `);
    }
  }
  yield* linesOf(ROOT, '');
}

function* misfiledLines({ folders, bookmarks }: Tree, { misfiled }: Analysis): Generator<string> {
  const path = (folder: number): string => pathOf(folders, folder).join(PATH_SEPARATOR);
  if (misfiled.length > 0) yield '\nPerhaps misfiled:\n';
  for (const { bookmark, misfit, better } of misfiled) {
    const here = path(bookmarks[bookmark].folder);
    const cause = misfit
      ? `looks like ${misfit.looksLike}, and ${here} holds ${misfit.holds.join(', ')}`
      : `is off the topic of ${here}`;
    yield `  ${printable(nameOf(bookmarks[bookmark]))}\n`;
    yield `    ${printable(better ? `${cause}; try ${path(better.folder)}` : cause)}\n`;
  }
}

/** The labelled tree for people to read. The verdict comes last, where a terminal leaves it in view. */
export function* treeReport(tree: Tree, skipped: number, analysis: Analysis): Generator<string> {
  yield* treeLines(tree, analysis);
  yield* misfiledLines(tree, analysis);
  const read = `${counted(tree.bookmarks.length, 'bookmark')} in ${counted(tree.folders.length - 1, 'folder')}`;
  yield `\nRead ${read}; skipped ${skipped} with no http or https address.\n`;
  yield `The collection is organised ${organised(analysis)}.\n`;
}
