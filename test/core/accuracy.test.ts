import { expect, test } from 'vitest';
import { afterCorrections, fromScratch, hostOnly, scored } from '../../src/shipped/accuracy-studies.ts';
import { readCorpus } from '../../src/tooling/corpus.ts';
import { dataPath, describeWithData } from '../support/shared.ts';
import { shipped } from './examples.ts';

describeWithData('the accuracy floors', () => {
  test('hold for search results', () => {
    const results = readCorpus(dataPath('snippets/test'));
    const { accuracy, macroF1, sureAccuracy, calibrationError } = scored(shipped, results);
    expect(accuracy).toBeGreaterThanOrEqual(0.85);
    expect(macroF1).toBeGreaterThanOrEqual(0.8);
    expect(sureAccuracy).toBeGreaterThanOrEqual(0.95);
    expect(calibrationError).toBeLessThan(0.05);
    expect(scored(shipped, results, hostOnly).accuracy).toBeGreaterThanOrEqual(0.75);
  });

  test('hold for pages, where no common genre loses by being read', () => {
    const pages = readCorpus(dataPath('pages/test'));
    const { accuracy, genres } = scored(shipped, pages);
    expect(accuracy).toBeGreaterThanOrEqual(0.88);
    expect(genres.find(({ id }) => id === 'blocked').f1).toBeGreaterThanOrEqual(0.8);
    const byHead = scored({ ...shipped, page: undefined }, pages).genres;
    expect(genres.filter(({ count, f1 }, index) => count >= 20 && f1 < byHead[index].f1)).toEqual([]);
  });

  test('hold for the paper’s method on its own corpus', () => {
    expect(fromScratch(readCorpus(dataPath('ki04')), 'paper', 10, false).accuracy).toBeGreaterThanOrEqual(
      0.62,
    );
  });

  test('hold after corrections, which help their sites', () => {
    const { sites, all } = afterCorrections(shipped, readCorpus(dataPath('snippets/test')));
    expect(sites.after).toBeGreaterThan(sites.before);
    expect(all.after).toBeGreaterThan(all.before - 0.005);
  });
});
