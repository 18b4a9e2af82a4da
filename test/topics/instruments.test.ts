import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressOf } from '../../src/core/document/document.ts';
import { termsOf } from '../../src/core/document/words.ts';
import { seededRandom } from '../../src/core/random.ts';
import { genreSpace } from '../../src/core/topics/genre-space.ts';
import { fMeasure, homogeneity, modelFit, relativeDensity } from '../../src/core/topics/instruments.ts';
import { sampleBelow } from '../../src/core/topics/sampling.ts';
import { testDensities } from '../../src/core/topics/significance.ts';
import { termStatistics, topicSpace, topicVector } from '../../src/core/topics/topic-space.ts';
import { topicTerms } from '../../src/core/topics/topic-terms.ts';

function spaceOf(documents: number[][]) {
  const statistics = termStatistics(documents);
  return topicSpace(documents.map((terms) => topicVector(terms, statistics)));
}

test('topic similarity is the cosine of tf·idf weights', () => {
  // In units of ln 2, the weights are (2, 2, 0) and (1, 0, 2).
  const { vectors, similarity } = spaceOf([[1, 1, 2], [1, 3], [4], []]);
  expect(similarity(vectors[0], vectors[1])).toBeCloseTo(2 / Math.sqrt(8 * 5));
  expect(similarity(vectors[0], vectors[2])).toBe(0);
  expect(similarity(vectors[3], vectors[3])).toBe(0);
});

test('topic terms leave out the site, identifiers, and words for kinds of page', () => {
  const address = addressOf('https://stackoverflow.com/questions/a1b2c3/caf%C3%A9_menu.html');
  expect(topicTerms({ address, title: 'How to sort arrays - Stack Overflow' })).toEqual(
    termsOf('sort array café menu'),
  );
});

test('genre similarity is e to the minus distance', () => {
  const { vectors, similarity } = genreSpace([
    [0, 0],
    [3, 4],
  ]);
  expect(similarity(vectors[0], vectors[1])).toBeCloseTo(Math.exp(-5), 9);
});

test('the F-measure weighs each category’s best cluster by its size', () => {
  // Precision 1 and recall 3/4 give 6/7; precision 2/3 and recall 1 give 4/5.
  expect(fMeasure([0, 0, 0, 0, 1, 1], [1, 1, 1, 0, 0, 0])).toBeCloseTo((4 / 6) * (6 / 7) + (2 / 6) * (4 / 5));
  expect(fMeasure([0, 0, 1], [2, 2, 0])).toBe(1);
});

test('k-means fits the categories only under the model that they follow', () => {
  const topic = spaceOf([
    [1, 5],
    [1, 6],
    [2, 7],
    [2, 8],
  ]);
  const genre = genreSpace([[0], [9], [1], [8]]);
  const fits = (categories: number[][]) =>
    [topic, genre].map((space) => modelFit(space, categories, seededRandom(1)));
  expect(
    fits([
      [0, 1],
      [2, 3],
    ]),
  ).toEqual([1, 0.5]);
  expect(
    fits([
      [0, 2],
      [1, 3],
    ]),
  ).toEqual([0.5, 1]);
});

test('relative density compares a part with the whole graph’s exponent', () => {
  // 16 + 48 = 16^1.5, and 4 + 6 = 1.25 · 4^1.5.
  expect(relativeDensity({ size: 4, edgeWeight: 6 }, { size: 16, edgeWeight: 48 })).toBeCloseTo(1.25);
});

test('homogeneity is the share of all leaning that does not cancel out', () => {
  expect([[1, 2], [-1, -2], [3, -1], [1, -1], []].map(homogeneity)).toEqual([1, 1, 0.5, 0, 0]);
});

test('a folder of identical pages among unrelated ones is as dense as can be', () => {
  const space = spaceOf([[1], [1], [1], [1], [2], [3], [4], [5]]);
  const [dense, sparse] = testDensities(
    space,
    [
      [0, 1, 2, 3],
      [4, 5, 6, 7],
    ],
    [],
    seededRandom(1),
  );
  // The whole weighs 8 + 6, so 4^α = 14^(2/3).
  expect(dense.rho).toBeCloseTo(10 / 14 ** (2 / 3));
  expect(dense.excess).toBe(1);
  expect(dense.p).toBeLessThan(0.01);
  expect(sparse).toMatchObject({ excess: 0, p: 1 });
});

test('folders dealt at random pass the test about as rarely as its level says', () => {
  const random = seededRandom(2);
  const categories = [0, 1, 2, 3].map((folder) => Array.from({ length: 10 }, (_, at) => 10 * folder + at));
  const ps = Array.from({ length: 150 }, () => {
    const space = genreSpace(categories.flat().map(() => [random(), random()]));
    return testDensities(space, categories, [], random).map(({ p }) => p);
  }).flat();
  const share = ps.filter((p) => p <= 0.05).length / ps.length;
  expect(share).toBeGreaterThan(0.02);
  expect(share).toBeLessThan(0.08);
});

test('a sample has no repeats', () => {
  fc.assert(
    fc.property(fc.nat(40), fc.nat(40), fc.integer(), (limit, count, seed) => {
      const sample = sampleBelow(limit, count, seededRandom(seed));
      return new Set(sample).size === Math.min(limit, count) && sample.every((drawn) => drawn < limit);
    }),
    { seed: 6 },
  );
});
