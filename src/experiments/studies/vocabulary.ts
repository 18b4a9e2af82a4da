// The 2008 paper's "Vocabulary Formation".
import { sumOf } from '../../core/topics/space.ts';
import { nameTerms } from '../../core/training/mining.ts';
import { findHits } from '../../core/vocabulary/core-vocabulary.ts';
import { MINERS } from '../../core/vocabulary/miners.ts';
import { mapInSteps, type Work } from '../../core/work.ts';
import {
  concentrationOf,
  mining,
  nameOf,
  PAPER_SIZE,
  type Recipe,
  SIFTED,
  samplesOf,
  shortened,
  stemsOf,
} from '../features/vocabulary.ts';
import { discriminantAnalysis } from '../learners.ts';
import { heatMap, type Point } from '../plot.ts';
import { type Corpus, FOLDS, genresOf, inTurn, splitsOf, validate } from '../protocol.ts';
import type { Finding } from '../study.ts';
import { curves } from './curves.ts';

const SIZES = [10, 20, 40, 80, 160, 320];
const TOP_TERMS = 10;

/** Figure 4. */
export function* vocabularySize({ id, name, pages }: Corpus): Work<Finding[]> {
  const splits = splitsOf(pages, FOLDS);
  const recipes = [...MINERS.map((miner) => ({ miner })), SIFTED];
  const series = yield* inTurn(recipes, function* (recipe): Work<[string, Point[]]> {
    const mined = mining(recipe, Math.max(...SIZES));
    const points = yield* inTurn(SIZES, function* (size): Work<Point> {
      const { f } = yield* validate(discriminantAnalysis(concentrationOf(shortened(mined, size))), splits);
      return [size, f];
    });
    return [nameOf(recipe), points];
  });
  const axes = { title: `Vocabulary size by miner, on ${name}`, xLabel: 'Terms a genre', logX: true };
  return [curves(`size-${id}`, axes, series)];
}

/** Table 6. */
export function* topTerms({ name, pages }: Corpus): Work<Finding[]> {
  const recipes: Recipe[] = [{ miner: 'popescul' }, SIFTED];
  const columns = yield* inTurn(recipes, function* (recipe) {
    const vocabularies = mining(recipe, TOP_TERMS)(pages);
    yield* nameTerms({ kind: 'concentration', reach: 'page', vocabularies }, samplesOf(pages));
    return vocabularies.map(({ words }) => words.join(' '));
  });
  const rows = genresOf(pages).map((genre, index) => [genre, ...columns.map((words) => words[index])]);
  return [{ title: `Top terms, on ${name}`, rows: [['Genre', ...recipes.map(nameOf)], ...rows] }];
}

/** Figure 5: mined on one half, and counted on the other. */
export function* vocabularyDistribution({ id, name, pages }: Corpus): Work<Finding[]> {
  const [{ training, test }] = splitsOf(pages, 2);
  const genres = genresOf(pages);
  const recipes: Recipe[] = [{ miner: 'wcc' }, SIFTED];
  return yield* mapInSteps(recipes, 1, (recipe) => {
    const vocabularies = mining(recipe, PAPER_SIZE)(training);
    const shares = genres.map((genre) => {
      const hits = test
        .filter((page) => page.genre === genre)
        .map((page) => findHits(vocabularies, stemsOf(page)));
      const counts = vocabularies.map((_, index) => sumOf(hits.map((ofPage) => ofPage[index].length)));
      return counts.map((count) => count / (sumOf(counts) || 1));
    });
    const title = `Share of vocabulary hits, mined by ${nameOf(recipe)}, on ${name}`;
    const axes = { title, xLabel: 'Vocabulary of', yLabel: 'Test pages of' };
    return {
      title,
      rows: [[axes.yLabel, ...genres], ...shares.map((row, index) => [genres[index], ...row])],
      plot: { name: `distribution-${recipe.miner}-${id}`, svg: heatMap(axes, genres, shares) },
    };
  });
}
