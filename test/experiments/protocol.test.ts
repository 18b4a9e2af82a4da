import { expect, test } from 'vitest';
import { UNKNOWN_ADDRESS } from '../../src/core/document/document.ts';
import { classify } from '../../src/core/model/classify.ts';
import { seededRandom } from '../../src/core/random.ts';
import { trainPalette } from '../../src/core/training/train.ts';
import { finish } from '../../src/core/work.ts';
import { naiveBayes } from '../../src/experiments/learners.ts';
import { MODELS } from '../../src/experiments/models.ts';
import { linePlot, ticksOver } from '../../src/experiments/plot.ts';
import { byGenre, equalClasses, splitsOf, validate } from '../../src/experiments/protocol.ts';

const page = (genre: string, text = '', group?: string) => ({ address: UNKNOWN_ADDRESS, genre, text, group });
const many = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));

/** Pages of random words, whose genres say nothing of them. */
function noise(count: number) {
  const random = seededRandom(7);
  const word = () => many(2, () => String.fromCharCode(97 + 26 * random())).join('');
  return many(count, (index) => page('ab'[index % 2], many(120, word).join(' ')));
}

test('classes are cut to the smallest', () => {
  const pages = [...many(9, () => page('a')), ...many(4, () => page('b'))];
  expect(byGenre(equalClasses(pages, 6)).map(({ length }) => length)).toEqual([4, 4]);
});

test('each page is tested once, and never after training on its site', () => {
  const pages = many(40, (index) => page('ab'[index % 2], '', `site ${index % 13}`));
  const splits = splitsOf(pages, 5);
  expect(splits.flatMap(({ test }) => test.map((one) => pages.indexOf(one))).sort((a, b) => a - b)).toEqual([
    ...pages.keys(),
  ]);
  for (const { training, test } of splits)
    expect(training.filter(({ group }) => test.some((one) => one.group === group))).toEqual([]);
});

test('always naming one of two genres has a mean F-measure of a third', () => {
  expect(finish(validate(() => () => 'a', splitsOf(noise(8), 2))).f).toBeCloseTo(1 / 3);
});

test('mining sees no test page: noise is learned by heart, yet validates at chance', () => {
  const pages = noise(100);
  const model = MODELS['Vocabulary: term fraction'];
  expect(finish(validate(model, [{ training: pages, test: pages }])).f).toBeGreaterThan(0.85);
  expect(finish(validate(model, splitsOf(pages, 5))).f).toBeLessThan(0.65);
});

test('the concentration model is the method `paper`', () => {
  const [{ training, test }] = splitsOf(noise(60), 2);
  const palette = finish(trainPalette(training, { method: 'paper' }));
  expect(test.map(MODELS['Vocabulary: concentration'](training))).toEqual(
    test.map((one) => classify(palette, one).genres[0].id),
  );
});

test('Naive Bayes weighs smoothed likelihoods against the prior', () => {
  const guess = naiveBayes([page('a', 'tea tea tea'), page('a', 'tea'), page('b', 'tea cart')]);
  // "cart" has 2/3 · 1/6 against 1/3 · 1/2, and "cart tea" then 5/54 against 1/12.
  expect(['cart', 'cart tea', 'unseen'].map((text) => guess(page('', text)))).toEqual(['b', 'a', 'a']);
});

test('a plot has round ticks, and keeps names as text', () => {
  expect(ticksOver([0.31, 0.88])).toEqual([0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]);
  const svg = linePlot({ title: 'a < b', xLabel: 'x', yLabel: 'y' }, { '<i>': [[1, 1]] });
  expect(svg).toContain('&lt;i&gt;');
  expect(svg).not.toContain('NaN');
});
