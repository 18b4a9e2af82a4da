import { expect, test } from 'vitest';
import { measure } from '../../src/core/evaluation/measures.ts';
import { outcomeOf, worstFirst } from '../../src/core/evaluation/outcome.ts';

const outcome = (genre, guess, p, also?) => ({ example: { genre, also }, guess, p, sure: p > 0.8 });
const OUTCOMES = [
  outcome('a', 'a', 1),
  outcome('a', 'b', 0.9),
  outcome('a', 'b', 0.55, ['b']),
  outcome('b', 'c', 0.55),
  outcome('b', 'b', 0.95),
];

test('the measures of a case worked by hand', () => {
  expect(measure(OUTCOMES)).toEqual({
    count: 5,
    accuracy: 3 / 5,
    strictAccuracy: 2 / 5,
    macroF1: 2 / 3,
    sureShare: 3 / 5,
    sureAccuracy: 2 / 3,
    genres: [
      { id: 'a', count: 2, guessed: 1, right: 1, precision: 1, recall: 1 / 2, f1: 2 / 3 },
      { id: 'b', count: 3, guessed: 3, right: 2, precision: 2 / 3, recall: 2 / 3, f1: 2 / 3 },
      { id: 'c', count: 0, guessed: 1, right: 0, precision: 0, recall: null, f1: 0 },
    ],
    confusion: [
      [1, 1, 0],
      [0, 2, 1],
      [0, 0, 0],
    ],
    calibration: [
      { from: 0.5, to: 0.6, count: 2, meanP: 0.55, accuracy: 1 / 2 },
      { from: 0.9, to: 1, count: 3, meanP: expect.closeTo(0.95), accuracy: 2 / 3 },
    ],
    calibrationError: expect.closeTo(0.19, 6),
  });
});

test('the most confident error comes first', () => {
  expect(worstFirst(OUTCOMES.toReversed())).toEqual([OUTCOMES[1], OUTCOMES[3]]);
});

test('a wall is the guess "blocked", and stays out of the calibration', () => {
  const verdict = { genres: [{ id: 'shop', p: 0.2 }], sure: false, fits: true, blocked: true };
  expect(measure([outcomeOf({ genre: 'blocked' }, verdict)])).toMatchObject({
    accuracy: 1,
    calibration: [],
    calibrationError: null,
  });
});

test('a column of ids mistaken for genres is refused', () => {
  expect(() => measure(Array.from({ length: 501 }, (_, id) => outcome(`${id}`, '0', 1)))).toThrow(
    'more than 500',
  );
});
