import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NO_CHOICE, pressed, toggled, treatmentOf, withinPalette } from '../../src/content/results/filter.ts';
import { DEFAULT_GENRES } from '../../src/core/model/genres.ts';

const verdict = (shares, sure = true, fits = true) => ({
  genres: Object.entries(shares).map(([id, p]) => ({ id, p })),
  sure,
  fits,
  blocked: false,
});
const shop = verdict({ shop: 0.9, help: 0.06, news: 0.04 });
const shopAndHelp = verdict({ shop: 0.62, help: 0.35, news: 0.03 });
const perhapsShop = verdict({ shop: 0.45, help: 0.25, news: 0.1 }, false);
const nothing = verdict({ shop: 0.5, help: 0.5 }, false, false);

describe('what becomes of a result', () => {
  test.each([
    ['no choice leaves it', shop, {}, {}, 'plain'],
    ['its genre is kept', shop, { keep: ['shop', 'news'] }, {}, 'plain'],
    ['another genre is kept', shop, { keep: ['help'] }, {}, 'hide'],
    ['its second genre is kept', shopAndHelp, { keep: ['help'] }, {}, 'plain'],
    ['unsure, and its best genre is kept', perhapsShop, { keep: ['shop'] }, {}, 'dim'],
    ['unsure, and a likely genre is kept', perhapsShop, { keep: ['help'] }, {}, 'dim'],
    ['unsure, and an unlikely genre is kept', perhapsShop, { keep: ['news'] }, {}, 'hide'],
    ['its genre is excluded', shop, { exclude: ['shop'] }, {}, 'hide'],
    ['only its second genre is excluded', shopAndHelp, { exclude: ['help'] }, {}, 'plain'],
    ['unsure, and its genre is excluded', perhapsShop, { exclude: ['shop'] }, {}, 'dim'],
    ['its genre is always hidden', shop, {}, { shop: 'hide' }, 'hide'],
    ['unsure, and its genre is always hidden', perhapsShop, {}, { shop: 'hide' }, 'dim'],
    ['a hidden genre is asked for', shop, { keep: ['shop'] }, { shop: 'hide' }, 'plain'],
    ['preferences are lifted', shop, { lifted: true }, { shop: 'hide' }, 'plain'],
    ['a kept genre stays highlighted', shop, { keep: ['shop'] }, { shop: 'highlight' }, 'highlight'],
    ['it fits no genre, and one is kept', nothing, { keep: ['shop'] }, {}, 'hide'],
    ['it fits no genre, and one is hidden', nothing, { exclude: ['shop'] }, { shop: 'hide' }, 'plain'],
  ])('%s', (_, label, choice, standing, expected) => {
    expect(treatmentOf(label, { ...NO_CHOICE, ...choice }, new Map(Object.entries(standing)))).toBe(expected);
  });
});

describe('changing a filter', () => {
  test('a chip shows only its genre, and then all again', () => {
    const only = pressed({ keep: ['help', 'shop'], exclude: ['news'] }, 'shop');
    expect(only).toEqual({ keep: ['shop'], exclude: [] });
    expect(pressed(only, 'shop')).toEqual({ keep: [], exclude: [] });
  });

  test('no genre is ever both kept and excluded, or listed twice', () => {
    const step = fc.tuple(fc.constantFrom('keep', 'exclude', 'press'), fc.constantFrom('a', 'b', 'c'));
    const holds = (steps) => {
      const { keep, exclude } = steps.reduce(
        (filter, [side, genre]) => (side === 'press' ? pressed(filter, genre) : toggled(filter, side, genre)),
        NO_CHOICE,
      );
      return new Set([...keep, ...exclude]).size === keep.length + exclude.length;
    };
    fc.assert(fc.property(fc.array(step), holds), { seed: 1 });
  });

  test('genres of another palette are left out', () => {
    const filter = { keep: ['recipe'], exclude: ['shop', 'menu'] };
    expect(withinPalette(filter, [...DEFAULT_GENRES])).toEqual({ keep: [], exclude: ['shop'] });
  });
});
