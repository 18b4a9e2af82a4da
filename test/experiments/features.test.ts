import { describe, expect, test } from 'vitest';
import { addressOf, UNKNOWN_ADDRESS } from '../../src/core/document/document.ts';
import { countGroups, wordClasses } from '../../src/experiments/features/grammar.ts';
import { parsedPage } from '../../src/experiments/features/parsed-page.ts';
import { standardiser, styleFeatures } from '../../src/experiments/features/style.ts';
import { linkKind, presentation, textStatistics } from '../../src/experiments/features/surface.ts';
import {
  coverageOf,
  frequencyClass,
  mining,
  termFractionOf,
} from '../../src/experiments/features/vocabulary.ts';
import { wordSets } from '../../src/experiments/features/word-sets.ts';

const page = (text: string, genre = 'any') => ({ address: UNKNOWN_ADDRESS, text, genre });
/** Rates are stored as their roots. */
const rates = (features: number[]) => features.map((value) => Number((value ** 2).toFixed(6)));

describe('features that need no training', () => {
  const shop = {
    address: addressOf('https://shop.example/tea'),
    html: `<style>p{}</style><h1 style="color:red">Green <b>T</b>ea</h1><script>var a</script>
      <p><a href="/cart">Buy</a><a href="https://other.example">now</a>`,
  };

  test('a page is its visible text, a line for each block', () => {
    expect(parsedPage(shop)).toMatchObject({ text: 'Green Tea\nBuy now', colours: 1 });
  });

  test('links are told apart by where they lead', () => {
    const targets = [
      '#top',
      'cart',
      '//shop.example/a',
      'http://b.example',
      'mailto:a@b.example',
      'javascript:;',
    ];
    expect(targets.map((target) => linkKind(target, 'shop.example')).join(' ')).toBe(
      'anchor internal internal external mail other',
    );
    expect(rates(presentation(shop)).slice(-7)).toEqual([0.25, 0.5, 0, 0.5, 0.5, 0, 0]);
  });

  test('text statistics and word sets count by the word', () => {
    const [length, wordLength, ...cues] = textStatistics(page('Why not? Why now?'));
    expect([length, wordLength, rates(cues)[0]]).toEqual([Math.log1p(4), 3, 0.5]);
    expect(rates(wordSets(page('Buy FAQ cart for €5'))).slice(0, 4)).toEqual([0.25, 0.25, 0.5, 0]);
  });

  test('syntactic groups are patterns of word classes', () => {
    const classes = wordClasses(page('The old dog has slept in the garden.'));
    expect(classes).toBe('djnxvpdn.');
    expect(countGroups(classes)).toMatchObject({
      nounPhrase: 2,
      prepositionalPhrase: 1,
      compoundTense: 1,
      mainClause: 1,
      relativeClause: 0,
    });
  });

  test('an empty page has features that are all zero', () => {
    expect(new Set([...styleFeatures(page('')), ...presentation(page(''))])).toEqual(new Set([0]));
  });

  test('standardising copes with a constant feature', () => {
    expect(
      standardiser([
        [1, 7],
        [5, 7],
      ])([7, 7]),
    ).toEqual([2, 0]);
  });
});

describe('features that are learned', () => {
  test('word frequency classes come from the training pages', () => {
    const classOf = frequencyClass([page(`${'the '.repeat(8)}cat cat cat dog`)]);
    expect(['the', 'cat', 'dog', 'unseen', 'the dog'].flatMap((text) => classOf(page(text)))).toEqual([
      0, 1, 3, 3, 1.5,
    ]);
  });

  test('term fraction counts every hit, and coverage each term once', () => {
    const training = [page('reply thread', 'forum'), page('cart price', 'shop')];
    const mined = mining({ miner: 'popescul' }, 2);
    const tested = page('cart cart carts tea');
    expect(termFractionOf(mined)(training)(tested)).toEqual([0, 0.75]);
    expect(coverageOf(mined)(training)(tested)).toEqual([0, 0.5]);
  });
});
