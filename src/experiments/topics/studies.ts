// The experiments of Stein and Meyer zu Eissen (2006), section 2.3.
import { type Random, seededRandom } from '../../core/random.ts';
import { summarise } from '../../core/topics/folder-types.ts';
import { genreSpace } from '../../core/topics/genre-space.ts';
import { homogeneity, modelFit } from '../../core/topics/instruments.ts';
import { testDensities } from '../../core/topics/significance.ts';
import { type Space, sumOf } from '../../core/topics/space.ts';
import { termStatistics, topicSpace, topicVector } from '../../core/topics/topic-space.ts';
import { type Filling, fillFolders, fillingsOf, type Groups } from './folders.ts';

/** A page under the topic model, our genre model and the paper's. */
export interface StudyPage {
  terms: number[];
  ours: number[];
  style: number[];
}

export interface StudyCorpus {
  groups: Groups<StudyPage>;
  /** The folder sizes and counts to try. */
  sizes: number[];
  counts: number[];
  /** What stays fixed while the other varies. */
  size: number;
  count: number;
}

/** Means over collections of one make. */
export interface Outcome<Series extends string> {
  x: number;
  means: Record<Series, number>;
}

const REPEATS = 10;

interface Collection {
  categories: number[][];
  spaces: Record<'topic' | 'ours' | 'style', Space>;
}

function collectionOf(
  { groups }: StudyCorpus,
  fillings: Filling[],
  size: number,
  random: Random,
): Collection {
  const large = (all: StudyPage[][]): StudyPage[][] => all.filter(({ length }) => length >= size);
  const folders = fillFolders(
    { ...groups, topic: large(groups.topic), genre: large(groups.genre) },
    fillings,
    random,
    size,
  );
  const pages = folders.flat();
  const statistics = termStatistics(pages.map(({ terms }) => terms));
  let next = 0;
  return {
    categories: folders.map((folder) => folder.map(() => next++)),
    spaces: {
      topic: topicSpace(pages.map(({ terms }) => topicVector(terms, statistics))),
      ours: genreSpace(pages.map(({ ours }) => ours)),
      style: genreSpace(pages.map(({ style }) => style)),
    },
  };
}

function averaged<Series extends string>(
  x: number,
  run: (random: Random) => Record<Series, number>,
): Outcome<Series> {
  const random = seededRandom(x + 1);
  const runs = Array.from({ length: REPEATS }, () => run(random));
  const series = Object.keys(runs[0]) as Series[];
  const means = Object.fromEntries(
    series.map((name) => [name, sumOf(runs.map((each) => each[name])) / REPEATS]),
  );
  return { x, means: means as Record<Series, number> };
}

function fitsOf(
  { categories, spaces }: Collection,
  random: Random,
): Record<keyof Collection['spaces'], number> {
  const fitOf = (space: Space): number => modelFit(space, categories, random);
  return { topic: fitOf(spaces.topic), ours: fitOf(spaces.ours), style: fitOf(spaces.style) };
}

export type Fit = Outcome<'topic' | 'ours' | 'style' | 'rightByOurs' | 'rightByStyle'>;

/** The F-measure under each model, and how often the larger of two names the type of a pure collection. */
function pureFit(corpus: StudyCorpus, filling: Filling, x: number, count: number, size: number): Fit {
  return averaged(x, (random) => {
    const fits = fitsOf(collectionOf(corpus, new Array(count).fill(filling), size, random), random);
    const isRight = (genreFit: number): number => Number(fits.topic > genreFit === (filling === 'topic'));
    return { ...fits, rightByOurs: isRight(fits.ours), rightByStyle: isRight(fits.style) };
  });
}

/** Figure 2: by the number of documents. */
export const fitBySize = (corpus: StudyCorpus, filling: Filling): Fit[] =>
  corpus.sizes.map((size) => pureFit(corpus, filling, size * corpus.count, corpus.count, size));

export const fitByCount = (corpus: StudyCorpus, filling: Filling): Fit[] =>
  corpus.counts.map((count) => pureFit(corpus, filling, count, count, corpus.size));

export type Purity = Outcome<`${'fitLead' | 'bare'}By${'Ours' | 'Style'}` | 'reported'>;

/** Figure 3: FT − FG and τ̄ by the percentage of topic folders. `bare` τ̄ is over ρT − ρG, as the paper has it. */
export function fallingPurity(corpus: StudyCorpus): Purity[] {
  const { count, size } = corpus;
  return Array.from({ length: count + 1 }, (_, topics) =>
    averaged((100 * topics) / count, (random) => {
      const collection = collectionOf(corpus, fillingsOf(topics, count), size, random);
      const { categories, spaces } = collection;
      const fits = fitsOf(collection, random);
      const [topic, ours, style] = [spaces.topic, spaces.ours, spaces.style].map((space) =>
        testDensities(space, categories, [], random),
      );
      const bare = (genre: typeof topic): number =>
        homogeneity(topic.map(({ rho }, at) => rho - genre[at].rho));
      const densities = topic.map((density, at) => ({ topic: density, genre: ours[at] }));
      return {
        fitLeadByOurs: fits.topic - fits.ours,
        fitLeadByStyle: fits.topic - fits.style,
        bareByOurs: bare(ours),
        bareByStyle: bare(style),
        reported: summarise(densities, fits.topic - fits.ours).homogeneity,
      };
    }),
  );
}
