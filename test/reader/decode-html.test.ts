import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeHtml } from '../../src/reader/decode-html.ts';

const bytes = (text: string) => Buffer.from(text, 'latin1');

test.each([
  ['a meta tag', bytes('<meta charset=gbk>\xd6\xd0\xce\xc4'), undefined, '中文'],
  [
    'a late meta tag',
    bytes(`${'<link rel=preload href=a.js>'.repeat(2000)}<meta charset=gbk>\xd6\xd0`),
    undefined,
    '中',
  ],
  ['the first of two meta tags', bytes('<meta charset=latin1><meta charset=utf-8>\xfc'), undefined, 'ü'],
  [
    'a pragma',
    bytes('<meta http-equiv="Content-Type" content="text/html; charset=ISO-8859-1">K\xfcrbis'),
    'text/html',
    'Kürbis',
  ],
  [
    'the header before a meta tag',
    bytes('<meta charset=utf-8>\x93\xfa\x96\x7b'),
    'text/html;Charset="Shift_JIS"',
    '日本',
  ],
  [
    'a byte order mark before the header',
    Buffer.from('\ufeffKürbis', 'utf16le'),
    'text/html; charset=utf-8',
    'Kürbis',
  ],
  ['UTF-8 when nothing is declared', Buffer.from('Kürbis'), undefined, 'Kürbis'],
  ['UTF-8 when the declared encoding is unknown', Buffer.from('Kürbis'), 'text/html; charset=none', 'Kürbis'],
  [
    'the Windows signs of a Latin-1 page',
    bytes('\x805 \x93a\x94'),
    'text/html; charset=iso-8859-1',
    '€5 “a”',
  ],
])('decoding goes by %s', (_, html, contentType, text) => {
  expect(decodeHtml(html, contentType).replace(/<.*>/, '')).toBe(text);
});

test('any bytes under any header give a text', () => {
  fc.assert(
    fc.property(fc.uint8Array(), fc.string(), (html, label) => {
      expect(decodeHtml(html, `text/html; charset=${label}`).length).toBeLessThanOrEqual(html.length);
    }),
    { seed: 1 },
  );
});
