import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readBookmarks } from '../../src/core/bookmarks/read.ts';
import { type BookmarkTree, type LabelledBookmark, pathOf } from '../../src/core/bookmarks/tree.ts';
import { bookmarksAsCsv, bookmarksAsHtml, bookmarksAsJson } from '../../src/core/bookmarks/write.ts';
import { InputError } from '../../src/core/input-error.ts';

const RUNS = { seed: 6, numRuns: 300 };
const piecesOf = (pieces: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength }).map((chosen) => chosen.join(''));

const text = piecesOf([...'ä字😀"\',;&<>=+-@', 'x y', '</A>', '<DT><A HREF="x">', '&amp;', '</DL><p>'], 5);
const verdict = {
  genres: [
    { id: 'help', p: 0.9 },
    { id: 'shop', p: 0.1 },
  ],
  sure: true,
  fits: true,
  blocked: false,
};
const nameOf = (id: string) => `=${id}`;

const trees = fc
  .record({
    folders: fc.array(fc.record({ name: text, parent: fc.nat() }), { maxLength: 5 }),
    bookmarks: fc.array(fc.record({ url: text, title: text, folder: fc.nat() }), {
      minLength: 1,
      maxLength: 8,
    }),
  })
  .map(
    ({ folders, bookmarks }): BookmarkTree<LabelledBookmark> => ({
      folders: [
        { name: '', parent: -1 },
        ...folders.map(({ name, parent }, at) => ({ name, parent: parent % (at + 1) })),
      ],
      bookmarks: bookmarks.map(({ url, title, folder }) => ({
        url: `https://a.example/${url}`,
        title,
        folder: folder % (folders.length + 1),
        addedAt: 1.6e12,
        note: `${title}\nmore`,
        tags: ['own'],
        verdict,
      })),
    }),
  );

const entriesOf = ({ folders, bookmarks }: BookmarkTree) =>
  bookmarks
    .map(({ url, title, folder, addedAt, note }) =>
      JSON.stringify([pathOf(folders, folder), url, title, addedAt, note]),
    )
    .sort();

test.each([bookmarksAsCsv, bookmarksAsHtml, bookmarksAsJson])(
  'what %o writes reads back the same',
  (write) => {
    fc.assert(
      fc.property(trees, (tree) => {
        expect(entriesOf(readBookmarks(Buffer.from(write(tree, nameOf))))).toEqual(entriesOf(tree));
      }),
      RUNS,
    );
  },
);

test('no cell of the CSV is a formula', () => {
  fc.assert(
    fc.property(trees, (tree) => {
      for (const cell of Papa.parse<string[]>(bookmarksAsCsv(tree, nameOf)).data.flat())
        expect(cell).not.toMatch(/^\s*[=+\-@]/);
    }),
    RUNS,
  );
});

test('the HTML keeps the order, and adds only sure genres to the tags', () => {
  const bookmark = (title: string, folder: number, sure: boolean) => ({
    url: 'https://a.example/',
    title,
    folder,
    tags: ['own'],
    verdict: { ...verdict, sure },
  });
  const folders = [
    { name: '', parent: -1 },
    { name: 'F', parent: 0 },
  ];
  const html = bookmarksAsHtml(
    { folders, bookmarks: [bookmark('a', 0, true), bookmark('b', 1, false), bookmark('c', 0, false)] },
    () => 'Help, FAQ',
  );
  expect(readBookmarks(Buffer.from(html)).bookmarks).toMatchObject([
    { title: 'a', tags: ['own', 'Help FAQ'] },
    { title: 'b', tags: ['own'] },
    { title: 'c', tags: ['own'] },
  ]);
});

const HTML_PIECES = [
  '<DT>',
  '<DD>',
  '<DL>',
  '</DL>',
  '<p>',
  '<H3>',
  '</H3>',
  '<A ',
  'HREF=',
  '"',
  "'",
  '>',
  '</A>',
  '<!--',
  '-->',
  '<DT><A HREF="http://a/" ADD_DATE=',
  '9999999',
  '&#',
  ' ',
];
const json = fc.letrec((tie) => ({
  node: fc.dictionary(
    fc.constantFrom('url', 'children', 'roots', 'title', 'type', 'tags', 'folder', 'created', 'bookmarks'),
    tie('value'),
  ),
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom('http://a/', 'folder'),
    fc.jsonValue({ maxDepth: 1 }),
    tie('node'),
    fc.array(tie('node'), { maxLength: 3 }),
  ),
})).value;

test.each([
  ['HTML', piecesOf(HTML_PIECES, 60).map((body) => `<!DOCTYPE NETSCAPE-Bookmark-file-1>${body}`)],
  [
    'CSV',
    piecesOf([...',;"\n\r\t', 'url', 'folder', ' / ', 'http://a/', 'x'], 30).map(
      (body) => `url,folder,date\n${body}`,
    ),
  ],
  ['JSON', json.map((value) => JSON.stringify(value))],
  ['bytes', fc.uint8Array()],
])('damaged %s gives a sound tree or a plain error', (_, files) => {
  fc.assert(
    fc.property(files as fc.Arbitrary<string | Uint8Array>, (file) => {
      let tree: BookmarkTree;
      try {
        tree = readBookmarks(Buffer.from(file));
      } catch (error) {
        return error instanceof InputError;
      }
      const labelled = { ...tree, bookmarks: tree.bookmarks.map((bookmark) => ({ ...bookmark, verdict })) };
      return (
        tree.folders.every(({ parent }, at) => parent < at) &&
        tree.bookmarks.every(({ url, folder }) => url.startsWith('http') && folder in tree.folders) &&
        JSON.parse(bookmarksAsJson(labelled)).bookmarks.length === tree.bookmarks.length
      );
    }),
    { ...RUNS, numRuns: 1500 },
  );
});

test.each([...HTML_PIECES, '<a x', '<dt ', '<dl> ', '<a>', '<h3></h3><a>', '<a x="'])(
  'a megabyte of %j ends',
  (piece) => {
    const file = `<!DOCTYPE NETSCAPE-Bookmark-file-1><DT><A HREF="http://a/">A</A>${piece.repeat(2 ** 20 / piece.length)}`;
    try {
      expect(readBookmarks(Buffer.from(file)).bookmarks[0].title).toBe('A');
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  },
);
