import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { KeyIndex } from '../../src/core/key-index.ts';
import {
  coverage,
  gini,
  lorenzCurve,
  maximumConcentration,
  normedGini,
  termFraction,
  windowCounts,
} from '../../src/core/vocabulary/concentration.ts';
import { concentrations } from '../../src/core/vocabulary/core-vocabulary.ts';
import { mine } from '../../src/core/vocabulary/miners.ts';
import { TermCounts } from '../../src/core/vocabulary/term-counts.ts';

const [THE, CART, PRICE, REPLY, THREAD] = [1, 2, 3, 4, 5];
const times = (count, term) => Array(count).fill(term);

//          the  cart  price  reply  thread   Both genres have two documents and 12 terms.
// shop      4    5      3      0      0      "cart" stands in one of them only,
// forum     5    0      1      4      2      and so do "reply" and the forum's "price".
function counts() {
  const all = new TermCounts(2);
  all.addDocument(0, [...times(2, THE), ...times(5, CART), PRICE]);
  all.addDocument(0, [...times(2, THE), ...times(2, PRICE)]);
  all.addDocument(1, [...times(3, THE), ...times(4, REPLY), THREAD]);
  all.addDocument(1, [...times(2, THE), PRICE, THREAD]);
  return all;
}

describe('miners', () => {
  // The score is proportional to tf² / (tf in all genres).
  // shop: cart 5, price 2.25, the 1.78. forum: reply 4, the 2.78, thread 2, price 0.25.
  test('Popescul prefers what is frequent and predictive', () => {
    expect(mine(counts(), 'popescul', 9)).toEqual([
      [CART, PRICE, THE],
      [REPLY, THE, THREAD, PRICE],
    ]);
  });

  // shop: cart 2.5, price 2.25, the 1.78. forum: the 2.78, reply 2, thread 2, price 0.125.
  test('modified Popescul halves a term that only half the documents hold', () => {
    expect(mine(counts(), 'modified-popescul', 2)).toEqual([
      [CART, PRICE],
      [THE, REPLY],
    ]);
  });

  test('WCC gives a term to the genre that uses it most', () => {
    expect(mine(counts(), 'wcc', 9)).toEqual([
      [CART, PRICE],
      [THE, REPLY, THREAD],
    ]);
  });

  test('WCC shares a term among as many genres as the overlap allows', () => {
    expect(mine(counts(), 'wcc', 9, 2)).toEqual([
      [CART, THE, PRICE],
      [THE, REPLY, THREAD, PRICE],
    ]);
  });

  // shop: price 3 · 1, cart 5 · ½.
  test('modified WCC ranks a widespread term above a more frequent one', () => {
    expect(mine(counts(), 'modified-wcc', 1)).toEqual([[PRICE], [THE]]);
  });
});

describe('concentration', () => {
  const hits = [0, 3, 4, 5, 11];

  test('the best window may straddle two disjoint ones', () => {
    expect(maximumConcentration(hits, 4)).toBe(3 / 4);
    expect([...windowCounts(hits, 14, 4)]).toEqual([2, 2, 1, 0]);
  });

  // Sorted 0, 1, 2, 2 of 5: g = 1 − (0 + 0.2 + 0.8 + 1.6) / 4.
  test('Gini follows from the Lorenz curve', () => {
    const windows = Int32Array.of(2, 2, 1, 0);
    expect(lorenzCurve(windows)).toEqual([0, 0, 0.2, 0.6, 1]);
    expect(gini(windows)).toBeCloseTo(0.35);
    expect(normedGini(windows)).toBeCloseTo((0.35 * 4) / 3);
  });

  test('normed Gini runs from an even spread to one full window', () => {
    expect(normedGini(Int32Array.of(3, 3, 3))).toBeCloseTo(0);
    expect(normedGini(Int32Array.of(0, 0, 0))).toBeCloseTo(0);
    expect(normedGini(Int32Array.of(0, 7, 0))).toBeCloseTo(1);
    expect(normedGini(Int32Array.of(7))).toBe(0);
  });

  test('fraction counts uses, and coverage distinct terms', () => {
    const sequence = [CART, THE, CART, PRICE, THE];
    expect(termFraction([0, 2, 3], sequence.length)).toBe(3 / 5);
    expect(coverage([0, 2, 3], sequence, 8)).toBe(2 / 8);
  });

  test('a term counts for every vocabulary that holds it', () => {
    const vocabulary = (terms) => ({ genre: '', terms, words: [], window: 2 });
    const measured = concentrations(
      [vocabulary([CART, PRICE]), vocabulary([PRICE]), vocabulary([REPLY])],
      [CART, PRICE, THE, THE],
    );
    expect(measured).toEqual([1, 1, 0.5, 1, 0, 0]);
  });

  test('both measures agree with their definitions on any text', () => {
    const agree = (marks, window) => {
      const positions = marks.flatMap((hit, position) => (hit ? position : []));
      const best = Math.max(
        ...marks.map((_, start) => marks.slice(start, start + window).filter(Boolean).length),
      );
      expect(maximumConcentration(positions, window)).toBe(best / window);
      const windows = [...windowCounts(positions, marks.length, window)];
      const differences = windows.flatMap((a) => windows.map((b) => Math.abs(a - b))).reduce((a, b) => a + b);
      expect(gini(Int32Array.from(windows))).toBeCloseTo(
        differences / (2 * windows.length * positions.length) || 0,
      );
    };
    fc.assert(
      fc.property(
        fc.array(fc.boolean(), { minLength: 1, maxLength: 60, size: 'max' }),
        fc.integer({ min: 1, max: 9 }),
        agree,
      ),
      { seed: 1 },
    );
  });
});

test('a key index numbers keys as a Map would', () => {
  const agree = (keys) => {
    const index = new KeyIndex();
    const distinct = [...new Set(keys)];
    expect(keys.map((key) => index.add(key))).toEqual(keys.map((key) => distinct.indexOf(key)));
    expect(index.find(5000)).toBe(-1);
  };
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -2000, max: 2000 }), { maxLength: 400, size: 'max' }), agree),
    { seed: 1, numRuns: 30 },
  );
});
