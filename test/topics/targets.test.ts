import { expect, test } from 'vitest';
import { loadPalette } from '../../src/cli/files.ts';
import { bookmarkGroups, measureVerdicts, type Tally } from '../../src/experiments/topics/verdicts.ts';
import { readCorpus } from '../../src/tooling/corpus.ts';
import { dataPath, describeWithData } from '../support/shared.ts';

const share = ({ count, of }: Tally) => count / of;

describeWithData('folders of held-out search results', () => {
  test('get the right verdicts from the shipped model', () => {
    const groups = bookmarkGroups(readCorpus(dataPath('snippets/test')), loadPalette());
    const measured = measureVerdicts(groups, 40);
    expect(measured.pureNamed).toEqual({ count: 40, of: 40 });
    expect(share(measured.foldersNamed)).toBeGreaterThanOrEqual(0.9);
    expect(share(measured.randomTyped)).toBeLessThanOrEqual(0.1);
    expect(share(measured.randomAmongOthersTyped)).toBeLessThanOrEqual(0.1);
  }, 180_000);
});
