import { Matrix, solve } from 'ml-matrix';
import { matrix, type Reach, zeros } from '../model/layers.ts';
import type { Stage } from '../model/palette.ts';
import { mapInSteps, portion, type Work } from '../work.ts';
import { mineCore, nameTerms } from './mining.ts';
import type { TrainingOptions } from './options.ts';
import type { Sample } from './sample.ts';

const PAPER_VOCABULARY_SIZE = 40;
/** Added to each feature's variance, in parts of it, so that few examples still give an invertible matrix. */
const SHRINKAGE = 0.01;

/** Linear discriminant analysis. A point's log odds for each class are `point · weights + bias`. */
export function discriminants(
  points: number[][],
  classes: number[],
  classCount: number,
): { weights: number[][]; bias: number[] } {
  const size = points[0].length;
  const counts = zeros(classCount);
  for (const own of classes) counts[own]++;
  const means = counts.map(() => zeros(size));
  points.forEach((point, index) => {
    for (let i = 0; i < size; i++) means[classes[index]][i] += point[i] / counts[classes[index]];
  });
  const deviations = new Matrix(
    points.map((point, index) => point.map((value, i) => value - means[classes[index]][i])),
  );
  const covariance = deviations
    .transpose()
    .mmul(deviations)
    .div(Math.max(1, points.length - classCount));
  const floor = (SHRINKAGE * covariance.trace()) / size / 100 || 1e-4;
  for (let i = 0; i < size; i++) covariance.set(i, i, (1 + SHRINKAGE) * covariance.get(i, i) + floor);
  const solved = solve(covariance, new Matrix(means).transpose());
  const weights = matrix(size, classCount, (row, column) => solved.get(row, column));
  // A class without an example gets a prior that is tiny but finite.
  const bias = means.map(
    (mean, own) =>
      Math.log((counts[own] || 1e-9) / points.length) -
      mean.reduce((sum, value, i) => sum + value * weights[i][own], 0) / 2,
  );
  return { weights, bias };
}

/** The model of 2008: one core vocabulary a genre, its two concentration measures, and discriminant analysis. */
export function* paperStage(
  samples: Sample[],
  columns: string[],
  reach: Reach,
  options: TrainingOptions,
): Work<Stage> {
  const {
    miner = 'modified-popescul',
    vocabularySize: size = PAPER_VOCABULARY_SIZE,
    pinned,
    banned,
  } = options;
  const layer = yield* portion(
    mineCore(samples, columns, { reach, miner, size, leastLift: 0, pinned, banned }),
    0,
    0.4,
  );
  yield* portion(nameTerms(layer, samples, pinned), 0.4, 0.6);
  const points = yield* portion(
    mapInSteps(samples, 5, ({ reading }) => reading.scores(layer)),
    0.6,
    1,
  );
  const { weights, bias } = discriminants(
    points,
    samples.map(({ labels }) => labels[0]),
    columns.length,
  );
  return { columns, scores: { kind: 'mix', inputs: [{ layer, weights }], bias }, sureFrom: 0.9 };
}
