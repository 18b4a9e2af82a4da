import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/core/input-error.ts';
import { decodeUtf8, readExamples } from '../../src/core/records/examples-file.ts';
import { readExample, readRecord, recordOf } from '../../src/core/records/record.ts';

const EXPECTED = [
  { address: { kind: 'exact', url: 'https://a.example/soup' }, title: 'Soup, hot; "quick"', genre: 'Recipe' },
  { address: { kind: 'exact', url: 'https://b.example/' }, genre: 'Shop' },
];
const csv = (separator: string) =>
  ['url#title#genre', 'https://a.example/soup#"Soup, hot; ""quick"""#Recipe', 'b.example##Shop']
    .join('\n')
    .replaceAll('#', separator);

test.each(
  Object.entries({
    commas: csv(','),
    semicolons: csv(';'),
    tabs: csv('\t'),
    'Windows line ends and a byte order mark': `\ufeff${csv(',').replaceAll('\n', '\r\n')}\r\n`,
    'mixed line ends': csv(',').replace('\n', '\r\n'),
    'a title and empty rows': `My genres, 2024\n\n${csv(';').replaceAll('\n', '\n;;\n')}`,
    'a title in brackets': `[Draft]\n${csv(',')}`,
    'a sep line': `sep=;\n${csv(';')}`,
    'other headings': csv(',').replace('url,title,genre', ' Address ,TITLE,Label'),
    'a repeated header': csv(',').replace('\nb.example', '\nurl,title,genre\nb.example'),
    'JSON Lines with nulls': `{"url":"https://a.example/soup","title":"Soup, hot; \\"quick\\"","genre":"Recipe","html":null}\r\n\n{"url":"b.example","genre":"Shop","also":null,"other":1}`,
  }),
)('reads a file with %s', (_, text) => {
  expect(readExamples(text)).toEqual(EXPECTED);
});

test.each([
  ['{"title":"a","genre":"x"}\n\n{"title":', 'Line 3 is not a JSON object.'],
  ['[{"title":"a","genre":"x"}]', 'Line 1 is not a JSON object.'],
  ['{"title":5,"genre":"x"}', 'Line 1: "title" is of the wrong type'],
  ['{"genre":"x"}', 'Line 1 has no url'],
  ['url,genre\na.example,x\nb.example,', 'Line 3 has no genre.'],
  ['title,genre\n"open,x\nb,y', 'Line 2: a quotation mark'],
  ['title,genre\nSoup, hot,Recipe', 'Line 2 has more cells'],
  ['a.example,x', 'neither JSON Lines nor CSV'],
  ['', 'neither JSON Lines nor CSV'],
])('refuses %j by line and cause', (text, message) => {
  expect(() => readExamples(text)).toThrow(message);
});

test('refuses another encoding', () => {
  expect(() => decodeUtf8(Buffer.from('Kürbis', 'latin1'))).toThrow('not UTF-8');
});

test('a host is not a front page, on the way in or out', () => {
  const example = readExample({ url: 'https://a.example/x', hostOnly: true, genre: 'shop', also: 'help' }, 1);
  expect(example).toEqual({ address: { kind: 'host', host: 'a.example' }, genre: 'shop', also: ['help'] });
  expect(readExample(recordOf(example), 1)).toEqual(example);
  expect(readRecord({ id: 7, url: null }, 1)).toEqual({ id: 7, document: { address: { kind: 'unknown' } } });
});

test('any text gives examples or an input error', () => {
  const piece = fc.constantFrom(
    'url',
    'genre',
    'title',
    ',',
    ';',
    '"',
    '\n',
    '\r',
    '{',
    '}',
    ':',
    'a.example',
    'null',
  );
  const start = fc.constantFrom('', 'url,genre\n', '{"genre":"a","title":');
  fc.assert(
    fc.property(start, fc.string({ unit: piece, maxLength: 30 }), (head, rest) => {
      try {
        for (const { genre } of readExamples(head + rest)) expect(genre).not.toBe('');
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 5, numRuns: 1000 },
  );
});
