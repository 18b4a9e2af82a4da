import { addressOf, type WebDocument } from '../core/document/document.ts';
import { type Measures, measure } from '../core/evaluation/measures.ts';
import { isRight, type Outcome, outcomeOf } from '../core/evaluation/outcome.ts';
import { classify } from '../core/model/classify.ts';
import type { Palette } from '../core/model/palette.ts';
import { seededRandom, shuffled } from '../core/random.ts';
import { crossValidate } from '../core/training/cross-validate.ts';
import type { Example } from '../core/training/example.ts';
import type { Method } from '../core/training/options.ts';
import { trainPalette } from '../core/training/train.ts';
import { finish } from '../core/work.ts';
import type { CorpusExample } from '../tooling/corpus.ts';

const SEEDS = [1, 2, 3, 4, 5];

export const hostOnly = (example: CorpusExample): WebDocument => ({
  ...example,
  address: addressOf(example.url, true),
});

export const withWcxbTypes = (pages: CorpusExample[]): CorpusExample[] =>
  pages.flatMap((page) => (page.wcxbType ? { ...page, genre: page.wcxbType, also: [] } : []));

const outcomes = (palette: Palette, examples: Example[]): Outcome[] =>
  examples.map((example) => outcomeOf(example, classify(palette, example)));

/** A palette's measures on examples, each shown to it as `view` makes it. */
export function scored(
  palette: Palette,
  examples: CorpusExample[],
  view: (example: CorpusExample) => WebDocument = (example) => example,
): Measures {
  return measure(examples.map((example) => outcomeOf(example, classify(palette, view(example)))));
}

export function fromScratch(
  examples: CorpusExample[],
  method: Method,
  folds: number,
  bySite: boolean,
): Measures {
  const verdicts = finish(
    crossValidate(
      examples,
      { method },
      folds,
      bySite ? examples.map(({ id, site }) => site ?? id) : undefined,
    ),
  );
  return measure(examples.map((example, index) => outcomeOf(example, verdicts[index])));
}

/** Mean macro-F1 of personal palettes, each trained on a draw of `count` examples a genre and tested on the rest, or on `test`. */
export function fewShot(base: Palette, examples: Example[], count: number, test = examples): number {
  const scores = SEEDS.map((seed) => {
    const taken = new Map<string, number>();
    const drawn = shuffled(examples, seededRandom(seed)).filter(
      ({ genre }) => (taken.set(genre, (taken.get(genre) ?? 0) + 1).get(genre) ?? 0) <= count,
    );
    const palette = finish(trainPalette(drawn, { base }));
    return measure(
      outcomes(
        palette,
        test.filter((example) => !drawn.includes(example)),
      ),
    ).macroF1;
  });
  return scores.reduce((sum, score) => sum + score) / scores.length;
}

/** Accuracy on the results that were not corrected, before and after 50 errors are: on the corrected sites, and on all. */
export function afterCorrections(
  base: Palette,
  results: CorpusExample[],
): Record<'sites' | 'all', { before: number; after: number; count: number }> {
  const before = outcomes(base, results);
  const pairs = SEEDS.flatMap((seed) => {
    const corrected = shuffled(
      results.filter((_, index) => !isRight(before[index])),
      seededRandom(seed),
    ).slice(0, 50);
    const after = outcomes(finish(trainPalette(corrected, { base, extend: true })), results);
    const sites = new Set(corrected.map(({ site }) => site));
    return results.flatMap((result, index) =>
      corrected.includes(result)
        ? []
        : { onSite: sites.has(result.site), before: before[index], after: after[index] },
    );
  });
  const summary = (some: typeof pairs): { before: number; after: number; count: number } => ({
    before: measure(some.map((pair) => pair.before)).accuracy,
    after: measure(some.map((pair) => pair.after)).accuracy,
    count: some.length,
  });
  return { sites: summary(pairs.filter(({ onSite }) => onSite)), all: summary(pairs) };
}
