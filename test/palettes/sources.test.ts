import { expect, test, vi } from 'vitest';
import { addressOf } from '../../src/core/document/document.ts';
import {
  accuracyOf,
  countByGenre,
  likelyMislabelled,
  needingMore,
} from '../../src/options/palettes/findings.ts';
import { pastedDocuments, recordsIn } from '../../src/options/palettes/sources.ts';
import { LIMITS } from '../../src/store/palettes/limits.ts';

vi.mock('webextension-polyfill', () => ({ default: {} }));

test('reads addresses as people paste them', () => {
  const pasted =
    '1. https://a.example/x\r\n\n- b.example/y\nNode.js guide\t<https://c.example/z>\nhttps://d.example/?a=1,2,https://e.example/';
  expect(pastedDocuments(pasted)).toEqual([
    { address: addressOf('a.example/x'), title: '' },
    { address: addressOf('b.example/y'), title: '' },
    { address: addressOf('c.example/z'), title: 'Node.js guide' },
    { address: addressOf('d.example/?a=1,2'), title: '' },
    { address: addressOf('e.example'), title: '' },
  ]);
  for (const line of ['just words', 'javascript:alert(1)', 'me@a.example', 'https://'])
    expect(() => pastedDocuments(`a.example\n${line}`)).toThrow('Line 2 holds no web address.');
});

test('refuses an oversized file without reading it', async () => {
  await expect(recordsIn({ size: LIMITS.file * 2 ** 20 + 1 } as File)).rejects.toMatchObject({
    code: 'limit_file',
  });
});

/** Each pair of letters is an example's genre, then what it was taken for. */
const checked = (pairs: string) =>
  pairs.split(' ').map(([genre, guess], id) => ({
    example: {
      palette: 'p',
      id: `${id}`,
      address: addressOf(''),
      genre,
      kind: 'snippet' as const,
      size: 0,
      added: 0,
    },
    guess,
    p: 0.9,
  }));

test('the report says what it knows, and no more', () => {
  const all = checked('aa aa aa aa aa bb bb bb ba ba');
  expect(accuracyOf(all)).toBe(0.8);
  expect(accuracyOf(all.slice(1))).toBeUndefined();
  expect(accuracyOf(checked('aa aa bb bb cc cc dd dd ee ee'))).toBeUndefined();
  expect(likelyMislabelled(all)).toEqual(all.slice(8));
  const genres = ['a', 'b', 'c'].map((id) => ({ id, colour: '#000000', icon: 'tag' }));
  const counts = countByGenre(all.map(({ example }) => example));
  expect(needingMore(genres, counts, all).map(({ id }) => id)).toEqual(['c', 'b']);
});
