import { describe, expect, test } from 'vitest';
import { checkBookmarkFileSize, readBookmarks } from '../../src/core/bookmarks/read.ts';
import { pathOf } from '../../src/core/bookmarks/tree.ts';
import { MAX_BOOKMARKS, MAX_DEPTH, MAX_FOLDERS } from '../../src/core/bookmarks/tree-builder.ts';

const read = (file: string | Uint8Array) =>
  readBookmarks(typeof file === 'string' ? Buffer.from(file) : file);
const lines = (file: string | Uint8Array) => {
  const { folders, bookmarks } = read(file);
  return bookmarks.map(({ url, title, folder }) => [...pathOf(folders, folder), title, url].join(' > '));
};
const netscape = (body: string) =>
  `<!DOCTYPE NETSCAPE-Bookmark-file-1>\n<H1>All</H1>\n<DL><p>\n${body}\n</DL><p>\n`;
const link = (title: string, host = 'a') => `<DT><A HREF="https://${host}.example/">${title}</A>\n`;
const folder = (name: string, body: string) => `<DT><H3>${name}</H3>\n<DL><p>\n${body}</DL><p>\n`;

describe('one tree from every format', () => {
  const [A, B] = ['https://a.example/', 'https://b.example/'];
  const HTML = netscape(
    folder('Bar', folder('Café', link('One & two')) + link('Three', 'b')) +
      '<DT><A HREF="place:x">Recent</A>',
  );
  const CSV = `title,url,folder\n"One & two",${A},Bar / Café\nThree,${B},Bar\nRecent,place:x,\n`;
  const chrome = (name: string, ...children: object[]) => ({ type: 'folder', name, children });
  const firefox = (title: string, ...children: object[]) => ({
    type: 'text/x-moz-place-container',
    title,
    children,
  });

  test.each<[string, string | Uint8Array]>([
    ['Netscape HTML', HTML],
    [
      'on one line in lower case',
      HTML.replace(/<\/?\w+|HREF/g, (name) => name.toLowerCase()).replaceAll('\n', ''),
    ],
    ['with end tags and single quotes', HTML.replaceAll('</A>', '</A></DT>').replaceAll('"', "'")],
    ['without <DT>', HTML.replaceAll('<DT>', '')],
    ['in UTF-16', Buffer.from(`\ufeff${HTML}`, 'utf16le')],
    [
      'in the encoding that it declares',
      Buffer.from(HTML.replace('<H1>', '<META CHARSET="ISO-8859-1"><H1>'), 'latin1'),
    ],
    ['CSV', CSV],
    ['CSV with a folder in two letter cases', CSV.replace(',Bar\n', ',BAR\n')],
    ['CSV from a spreadsheet', `\ufeffMy links;;\r\n;;\r\n${CSV.replaceAll(',', ';').replace('url', 'URL')}`],
    [
      'Chrome',
      JSON.stringify({
        roots: {
          bookmark_bar: chrome(
            'Bar',
            chrome('Café', { name: 'One & two', url: A }),
            { name: 'Three', url: B },
            { url: 'file:///x' },
          ),
          sync_transaction_version: '1',
        },
      }),
    ],
    [
      'Firefox',
      JSON.stringify(
        firefox(
          '',
          firefox(
            'Bar',
            firefox('Café', { title: 'One & two', uri: A }),
            { type: 'text/x-moz-place-separator' },
            { title: 'Three', uri: B },
            { uri: 'place:x' },
          ),
          { ...firefox('Tags', firefox('tag', { uri: A })), root: 'tagsFolder' },
        ),
      ),
    ],
  ])('%s', (_, file) => {
    expect(lines(file)).toEqual([`Bar > Café > One & two > ${A}`, `Bar > Three > ${B}`]);
    expect(read(file)).toMatchObject({ skipped: 1, folders: { length: 3 } });
  });

  test.each([
    [
      'Pinboard',
      `[{"href": "${A}", "description": "One", "extended": "", "tags": "x y", "time": "2020-09-13T12:26:40Z"}]`,
    ],
    [
      'Delicious',
      `[{"url": "${A}", "title": "One", "description": "", "tags": ["x", "y"], "created": "1600000000"}]`,
    ],
    ['Pocket CSV', `title,url,time_added,tags,status\nOne,${A},1600000000,x|y,unread`],
    [
      'Pocket HTML',
      `<!DOCTYPE html><h1>Unread</h1><ul><li><a href="${A}" time_added="1600000000" tags="x,y">One</a></li></ul>`,
    ],
    ['microseconds', netscape(`<DT><A HREF="${A}" ADD_DATE="1600000000000000" TAGS="x, y">One</A>`)],
    ['Chrome’s epoch', `[{"url": "${A}", "name": "One", "tags": "x,y", "date_added": "13244473600000000"}]`],
  ])('tags and dates: %s', (_, file) => {
    expect(read(file).bookmarks).toEqual([
      { url: A, title: 'One', folder: 0, tags: ['x', 'y'], addedAt: 1.6e12 },
    ]);
  });
});

describe('dates', () => {
  const times = (...dates: string[]) =>
    read(`url;added\n${dates.map((date) => `https://a.example/;${date}`).join('\n')}`).bookmarks.map(
      ({ addedAt }) => addedAt && new Date(addedAt).toISOString().slice(0, 16),
    );

  test.each([
    ['2024-03-15', '2024-04-02 18:30'],
    ['2024-03-15T00:00:00Z', '2024-04-02T18:30:00'],
    ['2024-03-15 01:00:00 +0100', '2024-04-02T20:30:00+02:00'],
    ['15/03/2024', '02/04/2024 18:30'],
    ['3/15/24', '4/2/24 6:30 PM'],
    ['15.03.2024', '2.4.2024 18:30:00'],
    ['2024/03/15', '2024/4/2 18:30'],
    ['15-Mar-2024', 'April 2, 2024 18:30'],
    ['Fri, 15 Mar 2024 00:00:00 GMT', '2 Apr 2024 18:30'],
    ['45366', '45384.770834'],
  ])('%s and %s', (...dates) => {
    expect(times(...dates)).toEqual(['2024-03-15T00:00', '2024-04-02T18:30']);
  });

  test('what is no date is left out, and what reads two ways is refused', () => {
    expect(times('0', 'page 3', 'maybe', '31/31/2024')).toEqual(Array(4).fill(undefined));
    expect(() => times('05/05/2024', '01/02/2024')).toThrow('The date 01/02/2024 could have');
  });
});

describe('markup that an exporter left unescaped', () => {
  const STRAYS = [
    '<script>',
    '<title>',
    '<textarea>',
    '<!--',
    '<dl> list',
    '</dl> end',
    '<dt> term',
    '<dd>',
    '<h3>',
    '<a href="https://c.example/">',
    '"',
    '<',
  ];

  test.each(STRAYS)('%s stays text in a title and a note', (stray) => {
    const file = netscape(
      folder('F', `${link(`On ${stray} tags`)}<DD>About ${stray} tags\n${link('Next', 'b')}`) + link('Last'),
    );
    expect(read(file).bookmarks).toMatchObject([
      { title: `On ${stray} tags`, note: `About ${stray} tags`, folder: 1 },
      { title: 'Next', folder: 1 },
      { title: 'Last', folder: 0 },
    ]);
  });

  test('entities are decoded once, and parameters that look like them are not', () => {
    const [bookmark] = read(
      netscape('<DT><A HREF="https://a.example/?a=1&amp;b=2&copy=3">It&#39;s &amp;lt;</A>'),
    ).bookmarks;
    expect(bookmark).toMatchObject({ url: 'https://a.example/?a=1&b=2&copy=3', title: "It's &lt;" });
  });

  test('an unclosed link or quotation mark harms no other entry', () => {
    const file = netscape(
      `<DT><A HREF="https://a.example/">Open\n<DT><A HREF="javascript:a>b">x</A><DT><A HREF="x>y</A>${link('Next', 'b')}`,
    );
    expect(lines(file)).toEqual(['Open > https://a.example/', 'Next > https://b.example/']);
    expect(read(file).skipped).toBe(2);
  });

  test('an entry in a comment is none', () => {
    expect(lines(netscape(`<!-- ${link('Gone')} -->${link('Kept')}`))).toEqual(['Kept > https://a.example/']);
  });
});

describe('a plain error', () => {
  const nested = (depth: number) => netscape('<DT><H3>F</H3><DL><p>'.repeat(depth) + link('Deep'));

  test.each<[string, string, () => string | Uint8Array]>([
    ['nothing', 'empty', () => ' \n'],
    ['a picture', 'encoding', () => Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0])],
    ['an archive', 'packed', () => 'PK\x03\x04'],
    ['a web page', 'foreign', () => '<!doctype html><dl><dt><a href="https://a.example/">A link</a></dl>'],
    ['other JSON', 'foreign', () => '{"name": "package", "version": 1}'],
    ['other CSV', 'foreign', () => 'name,age\nA,1'],
    ['an export without links', 'foreign', () => netscape('')],
    ['only local links', 'all_skipped', () => netscape('<DT><A HREF="file:///a">A</A>')],
    ['JSON cut short', 'damaged', () => '[{"url": "https://a.example/"'],
    ['deep HTML', 'deep', () => nested(MAX_DEPTH + 1)],
    ['deep JSON', 'deep', () => `${'{"children":['.repeat(100_000)}${']}'.repeat(100_000)}`],
    ['too many folders', 'folders', () => netscape('<DT><H3>F</H3>'.repeat(MAX_FOLDERS + 1))],
    ['too many entries', 'entries', () => netscape('<DT><A HREF=x></A>'.repeat(MAX_BOOKMARKS + 1))],
  ])('for %s', (_, code, file) => {
    expect(() => read(file())).toThrow(expect.objectContaining({ code: `bookmark_file_${code}` }));
  });

  test('only past the limits', () => {
    expect(read(nested(MAX_DEPTH)).bookmarks).toHaveLength(1);
    checkBookmarkFileSize(200 * 2 ** 20);
    expect(() => checkBookmarkFileSize(200 * 2 ** 20 + 1)).toThrow('at most 200 MB');
  });
});
