import { classify } from '../core/model/classify.ts';
import { sumOf } from '../core/topics/space.ts';
import type { Example } from '../core/training/example.ts';
import { discriminants } from '../core/training/paper-method.ts';
import { trainPalette } from '../core/training/train.ts';
import { finish } from '../core/work.ts';
import { standardiser } from './features/style.ts';
import { type Features, stemsOf, termCountsOf } from './features/vocabulary.ts';
import { genresOf, type Model } from './protocol.ts';

const bestOf = (genres: string[], scores: number[]): string => genres[scores.indexOf(Math.max(...scores))];

/** Linear discriminant analysis over some kinds of features, side by side. */
export const discriminantAnalysis =
  (...kinds: Features[]): Model =>
  (training) => {
    const genres = genresOf(training);
    const learned = kinds.map((kind) => kind(training));
    const describe = (page: Example): number[] => learned.flatMap((features) => features(page));
    const points = training.map(describe);
    const standardise = standardiser(points);
    const { weights, bias } = discriminants(
      points.map(standardise),
      training.map(({ genre }) => genres.indexOf(genre)),
      genres.length,
    );
    return (page) => {
      const point = standardise(describe(page));
      return bestOf(
        genres,
        bias.map((start, genre) => start + sumOf(point.map((value, row) => value * weights[row][genre]))),
      );
    };
  };

/** Multinomial, over stems, with add-one smoothing. Words that no training page holds are passed over. */
export const naiveBayes: Model = (training) => {
  const genres = genresOf(training);
  const counts = termCountsOf(training);
  const logLikelihoods = genres.map((_, genre) => {
    const smoothed = counts.terms.map((_, row) => counts.frequency(row, genre) + 1);
    const total = sumOf(smoothed);
    return smoothed.map((count) => Math.log(count / total));
  });
  return (page) => {
    const scores = counts.documents.map(Math.log);
    for (const stem of stemsOf(page)) {
      const row = counts.rowOf(stem);
      for (let genre = 0; row >= 0 && genre < genres.length; genre++)
        scores[genre] += logLikelihoods[genre][row];
    }
    return bestOf(genres, scores);
  };
};

/** The product's default method, from scratch. */
export const zones: Model = (training) => {
  const palette = finish(trainPalette(training));
  return (page) => classify(palette, page).genres[0].id;
};
