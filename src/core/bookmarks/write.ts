import { escapeUTF8 } from 'entities/escape';
import Papa from 'papaparse';
import { carriedGenres } from '../model/verdict.ts';
import { PATH_SEPARATOR } from './field-names.ts';
import { type BookmarkTree, contentsOf, type LabelledBookmark, pathOf, ROOT } from './tree.ts';

type LabelledTree = BookmarkTree<LabelledBookmark>;
/** What the user calls the genre with an id. */
type GenreNames = (id: string) => string;

/** Not every importer knows `&apos;`. */
const escaped = (text: string): string => escapeUTF8(text).replaceAll('&apos;', '&#39;');

const isoTime = (time: number | undefined): string | undefined =>
  time === undefined ? undefined : new Date(time).toISOString();

/** For spreadsheets: the byte-order mark tells them the encoding, and no cell can run as a formula. */
export function bookmarksAsCsv({ folders, bookmarks }: LabelledTree, nameOf: GenreNames): string {
  const fields = [
    'url',
    'title',
    'folder',
    'genre',
    'second genre',
    'probability',
    'sure',
    'tags',
    'added',
    'note',
  ];
  const data = bookmarks.map(({ url, title, folder, verdict, tags, addedAt, note }) => {
    const [genre, second] = carriedGenres(verdict).map(nameOf);
    const path = pathOf(folders, folder).join(PATH_SEPARATOR);
    const probability = genre && verdict.genres[0].p.toFixed(2);
    return [
      url,
      title,
      path,
      genre,
      second,
      probability,
      verdict.sure,
      tags?.join(','),
      isoTime(addedAt),
      note,
    ];
  });
  // Quoting every cell keeps it whole in a spreadsheet that splits at semicolons.
  return `\ufeff${Papa.unparse({ fields, data }, { quotes: true, escapeFormulae: /^['\s]*[=+\-@]/ })}\r\n`;
}

/** A bookmark as JSON has it, in exports and on the command line. */
export function bookmarkRecord(folders: BookmarkTree['folders'], bookmark: LabelledBookmark): object {
  const { url, title, folder, verdict, tags, addedAt, note } = bookmark;
  const genres = verdict.genres.map(({ id, p }) => ({ id, p: Math.round(p * 1e4) / 1e4 }));
  const { sure, fits } = verdict;
  return {
    url,
    title,
    folder: pathOf(folders, folder),
    genres,
    sure,
    fits,
    tags,
    added: isoTime(addedAt),
    note,
  };
}

export function bookmarksAsJson({ folders, bookmarks }: LabelledTree): string {
  const lines = bookmarks.map((bookmark) => JSON.stringify(bookmarkRecord(folders, bookmark)));
  return `{"bookmarks": [\n${lines.join(',\n')}\n]}\n`;
}

function linkHtml(
  { url, title, verdict, tags = [], addedAt, note }: LabelledBookmark,
  nameOf: GenreNames,
): string {
  // A tag cannot say "perhaps", so only a sure genre becomes one.
  const genres = verdict.sure ? carriedGenres(verdict).map((id) => nameOf(id).replaceAll(',', '')) : [];
  const allTags = [...new Set([...tags, ...genres])].join(',');
  const attributes = [
    `HREF="${escaped(url)}"`,
    addedAt && `ADD_DATE="${Math.floor(addedAt / 1000)}"`,
    allTags && `TAGS="${escaped(allTags)}"`,
  ].filter(Boolean);
  return `<DT><A ${attributes.join(' ')}>${escaped(title)}</A>${note ? `\n<DD>${escaped(note)}` : ''}`;
}

/** The Netscape format, which every browser and service imports, with genres added to the tags. */
export function bookmarksAsHtml(tree: LabelledTree, nameOf: GenreNames): string {
  const contents = contentsOf(tree);

  /** A folder's list, and the index of its first bookmark, by which it takes its place among its siblings. */
  function listOf(folder: number, indent: string): { html: string; first: number } {
    const inner = `${indent}    `;
    const entries = [
      ...contents[folder].bookmarks.map((first) => ({
        first,
        html: linkHtml(tree.bookmarks[first], nameOf),
      })),
      ...contents[folder].folders.map((child) => {
        const { html, first } = listOf(child, inner);
        return { first, html: `<DT><H3>${escaped(tree.folders[child].name)}</H3>\n${html}` };
      }),
    ].sort((a, b) => a.first - b.first);
    return {
      html: `${indent}<DL><p>\n${entries.map(({ html }) => `${inner}${html}\n`).join('')}${indent}</DL><p>`,
      first: entries[0]?.first ?? tree.bookmarks.length,
    };
  }

  return `<!DOCTYPE NETSCAPE-Bookmark-file-1>
<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=UTF-8">
<TITLE>Bookmarks</TITLE>
<H1>Bookmarks</H1>
${listOf(ROOT, '').html}
`;
}
