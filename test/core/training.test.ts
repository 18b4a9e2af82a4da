import { describe, expect, test } from 'vitest';
import { classify } from '../../src/core/model/classify.ts';
import { coreVocabulary } from '../../src/core/model/evidence.ts';
import { MAX_GENRES, NONE } from '../../src/core/model/palette.ts';
import { readPalette, writePalette } from '../../src/core/model/palette-file.ts';
import { crossValidate } from '../../src/core/training/cross-validate.ts';
import { assignFolds } from '../../src/core/training/folds.ts';
import { discriminants } from '../../src/core/training/paper-method.ts';
import { solve } from '../../src/core/training/solver.ts';
import { trainPalette } from '../../src/core/training/train.ts';
import { finish } from '../../src/core/work.ts';
import { asPage, FIVE_EACH, job, PRODUCT, recipe, result, shipped, THREAD, WALL } from './examples.ts';

const train = (examples, options = {}) => readPalette(writePalette(finish(trainPalette(examples, options))));
const tag = (palette, document) => {
  const { fits, genres } = classify(palette, document);
  return fits ? genres[0].id : NONE;
};

describe('the learners', () => {
  const row = (value, goal) => ({
    features: Int32Array.of(0),
    values: Float32Array.of(value),
    goals: [goal],
    costs: [1],
  });

  // ½w² + (1 − w)² is least at w = ⅔, where the second row is beyond its goal.
  test('a hinge ignores a row that is safely right', () => {
    expect(finish(solve([row(1, 1), row(3, 1)], 1, 1, 'hinge'))[0][0]).toBeCloseTo(2 / 3, 1);
  });

  // ½w² + (1 − w)² + (1 − 3w)² is least at w = 8/21.
  test('a squared loss does not', () => {
    expect(finish(solve([row(1, 1), row(3, 1)], 1, 1, 'squared'))[0][0]).toBeCloseTo(8 / 21, 1);
  });

  // Means 1 and 5 with a pooled variance of 2: the log odds are 2x − 6.
  test('discriminant analysis parts two classes halfway between their means', () => {
    const { weights, bias } = discriminants([[0], [2], [4], [6]], [0, 0, 1, 1], 2);
    expect(weights[0][1] - weights[0][0]).toBeCloseTo(2, 1);
    expect((bias[0] - bias[1]) / (weights[0][1] - weights[0][0])).toBeCloseTo(3);
  });
});

describe.each([
  ['from scratch', {}],
  ['by the paper', { method: 'paper' }],
  ['on the shipped model', { base: shipped }],
])('a palette trained %s', (_, options) => {
  test.each([
    ['snippets', FIVE_EACH],
    ['pages', FIVE_EACH.map(asPage)],
  ])('on %s tags snippets and pages alike', (_, examples) => {
    const palette = train(examples, options);
    const unseen = [recipe(6), job(6), asPage(recipe(7)), asPage(job(7))];
    expect(unseen.map((document) => tag(palette, document))).toEqual(['recipe', 'job', 'recipe', 'job']);
  });

  test('comes out the same twice', () => {
    expect(
      Buffer.compare(writePalette(train(FIVE_EACH, options)), writePalette(train(FIVE_EACH, options))),
    ).toBe(0);
  });

  test('makes do with one example', () => {
    expect(tag(train([recipe(0)], options), recipe(0))).toBe('recipe');
  });
});

describe('a personal palette', () => {
  const palette = train(FIVE_EACH, { base: shipped });

  test('leaves other pages untagged, and still ranks its genres', () => {
    expect([THREAD, PRODUCT].map((document) => tag(palette, document))).toEqual([NONE, NONE]);
    expect(classify(palette, THREAD).genres).toHaveLength(2);
  });

  test('is as sure when each genre’s pages came from one site', () => {
    const onOneSite = (page, n) => ({
      ...page,
      address: result(`https://${page.genre}.example/${n}`, '').address,
    });
    const narrow = train(FIVE_EACH.map(asPage).map(onOneSite), { base: shipped });
    expect(classify(narrow, onOneSite(asPage(recipe(6)), 99))).toMatchObject({
      sure: true,
      genres: [{ id: 'recipe' }, { id: 'job' }],
    });
  });

  test('still knows a wall', () => {
    expect(classify(palette, { ...recipe(6), html: WALL })).toMatchObject({
      blocked: true,
      genres: [{ id: 'recipe' }, { id: 'job' }],
    });
  });

  test('learned from bare addresses does not take a title for another genre', () => {
    const bare = train(
      FIVE_EACH.map(({ genre, address }) => ({ genre, address })),
      { base: shipped },
    );
    expect([recipe(6), job(6), THREAD].map((document) => tag(bare, document))).toEqual([
      'recipe',
      'job',
      NONE,
    ]);
  });

  test('shows readable vocabularies, and obeys pins and bans', () => {
    expect(coreVocabulary(palette, 'job').words).toContain('salary');
    const steered = train(FIVE_EACH, {
      base: shipped,
      banned: ['Salaries'],
      pinned: { job: ['Apprenticeship'] },
    });
    expect(coreVocabulary(steered, 'job').words).not.toContain('salary');
    expect(coreVocabulary(steered, 'job').words[0]).toBe('apprenticeship');
    const pinnedWord = result('', 'Apprenticeship');
    expect(classify(steered, pinnedWord).genres[0].p).toBeGreaterThan(
      classify(palette, pinnedWord).genres.find(({ id }) => id === 'job').p,
    );
  });
});

describe('extending the shipped palette', () => {
  test('adds a genre and keeps the rest', () => {
    const palette = train([0, 1, 2, 3, 4].map(recipe), { base: shipped, extend: true });
    expect(palette.genres).toHaveLength(shipped.genres.length + 1);
    expect([recipe(6), asPage(recipe(7)), THREAD, PRODUCT].map((document) => tag(palette, document))).toEqual(
      ['recipe', 'recipe', 'discussion', 'shop'],
    );
  });

  test('with corrections moves that site and little else', () => {
    const post = (name) =>
      result(
        `https://notes.example.net/${name}`,
        `On ${name}`,
        `Some thoughts on ${name} and why it matters.`,
      );
    const palette = train(
      ['tides', 'maps'].map((name) => ({ ...post(name), genre: 'scholarly' })),
      { base: shipped, extend: true },
    );
    expect(tag(shipped, post('glass'))).not.toBe('scholarly');
    expect(tag(palette, post('glass'))).toBe('scholarly');
    expect(classify(palette, THREAD).genres[0].p).toBeCloseTo(classify(shipped, THREAD).genres[0].p, 1);
  });
});

test('too few or too many genres are refused by cause', () => {
  expect(() => train([])).toThrow('no examples');
  expect(() =>
    train(Array.from({ length: MAX_GENRES + 1 }, (_, n) => ({ ...THREAD, genre: `g${n}` }))),
  ).toThrow(`at most ${MAX_GENRES} genres`);
});

test('progress never falls back or passes the end', () => {
  const steps = [];
  finish(trainPalette(FIVE_EACH.map(asPage), { base: shipped }), (done) => steps.push(done));
  expect(steps.length).toBeGreaterThan(20);
  expect(steps.every((done, index) => done <= 1 && done >= (steps[index - 1] ?? 0) - 1e-9)).toBe(true);
});

describe('cross-validation', () => {
  test('keeps groups whole and spreads genres', () => {
    const folds = assignFolds([...'aaaabbbb'], 2, [...'xxyzuvww']);
    expect([folds[0] === folds[1], folds[6] === folds[7]]).toEqual([true, true]);
    expect([folds.slice(0, 4).toSorted(), folds.slice(4).toSorted()]).toEqual([
      [0, 0, 1, 1],
      [0, 0, 1, 1],
    ]);
  });

  test('cannot score by remembering', () => {
    const noise = [...'abcdefghijklmnopqrstuvwx'].map((letter, n) => ({
      ...result('', letter.repeat(3)),
      genre: n % 2 ? 'odd' : 'even',
    }));
    const right = (verdicts) => verdicts.filter(({ genres }, n) => genres[0].id === noise[n].genre).length;
    const palette = train(noise);
    expect(right(noise.map((example) => classify(palette, example)))).toBe(24);
    expect(right(finish(crossValidate(noise, {}, 4)))).toBeLessThan(18);
  });
});
