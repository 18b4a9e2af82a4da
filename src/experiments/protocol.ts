// The protocol of Stein and Meyer zu Eissen (2008), section 3.4: equal classes, 10 folds, mean F-measure.
import { join } from 'node:path';
import { measure } from '../core/evaluation/measures.ts';
import { groupBy } from '../core/group-by.ts';
import { seededRandom } from '../core/random.ts';
import { sampleOf } from '../core/topics/sampling.ts';
import type { Example } from '../core/training/example.ts';
import { assignFolds } from '../core/training/folds.ts';
import { mapInSteps, portion, type Work } from '../core/work.ts';
import { readCorpus } from '../tooling/corpus.ts';
import { remembered } from './remembered.ts';
import type { Finding, Setting, Study } from './study.ts';

export const FOLDS = 10;
/** As many as the paper's palette has. */
const GENRES = 8;

export interface Corpus {
  id: string;
  name: string;
  /** Those of one `group` stay in one fold. */
  pages: Example[];
}

export interface Split {
  training: Example[];
  test: Example[];
}

/** Names a page's genre. */
export type Classifier = (page: Example) => string;
export type Model = (training: Example[]) => Classifier;

export const byGenre = (pages: Example[]): Example[][] => [...groupBy(pages, ({ genre }) => genre).values()];
export const genresOf = (pages: Example[]): string[] => [...new Set(pages.map(({ genre }) => genre))].sort();

/** As many pages of each of the largest genres, in random order within each. */
export function equalClasses(pages: Example[], perGenre: number): Example[] {
  const largest = byGenre(pages)
    .sort((a, b) => b.length - a.length)
    .slice(0, GENRES);
  const size = Math.min(perGenre, ...largest.map(({ length }) => length));
  const random = seededRandom(1);
  return largest.flatMap((ofGenre) => sampleOf(ofGenre, size, random));
}

const corporaOf = remembered(({ dataDir, perGenre }: Setting): Corpus[] =>
  [
    { id: 'ki04', name: 'KI-04', files: 'ki04', bySite: false },
    { id: 'today', name: 'today’s pages', files: 'pages/train', bySite: true },
  ].map(({ id, name, files, bySite }) => {
    // The paper knows one genre a page, so second genres are left behind.
    const pages = readCorpus(join(dataDir, files)).map(({ address, html, genre, site }) => ({
      address,
      html,
      genre,
      group: bySite ? site : undefined,
    }));
    return { id, name, pages: equalClasses(pages, perGenre) };
  }),
);

/** A study that runs on both corpora. */
export const onEachCorpus = (study: (corpus: Corpus) => Work<Finding[]>): Study =>
  function* (setting) {
    return (yield* inTurn(corporaOf(setting), study)).flat();
  };

export function splitsOf(pages: Example[], folds: number): Split[] {
  const foldOf = assignFolds(
    pages.map(({ genre }) => genre),
    folds,
    pages.map(({ group }) => group),
  );
  return Array.from({ length: folds }, (_, fold) => ({
    training: pages.filter((_, index) => foldOf[index] !== fold),
    test: pages.filter((_, index) => foldOf[index] === fold),
  }));
}

/** A model's mean F-measure over the genres, on all test pages together, and its last classifier. */
export function* validate(model: Model, splits: Split[]): Work<{ f: number; classifier: Classifier }> {
  const rounds = yield* mapInSteps(splits, 1, ({ training, test }) => {
    const classifier = model(training);
    return {
      classifier,
      outcomes: test.map((example) => ({ example, guess: classifier(example), p: 1, sure: true })),
    };
  });
  const { macroF1 } = measure(rounds.flatMap(({ outcomes }) => outcomes));
  return { f: macroF1, classifier: rounds[rounds.length - 1].classifier };
}

/** Runs a job for each item, each with an equal part of the progress. */
export function* inTurn<Item, Result>(
  items: readonly Item[],
  job: (item: Item) => Work<Result>,
): Work<Result[]> {
  const results: Result[] = [];
  for (const [index, item] of items.entries())
    results.push(yield* portion(job(item), index / items.length, (index + 1) / items.length));
  return results;
}
