import { softmax } from '../model/scores.ts';
import { seededRandom, shuffled } from '../random.ts';
import type { Work } from '../work.ts';

export interface Row {
  features: Int32Array;
  values: Float32Array;
  labels: number[];
  weight: number;
}

/** Multinomial logistic regression by AdaGrad. Gives a row of weights for each feature. */
export function* fitSoftmax(
  rows: Row[],
  featureCount: number,
  width: number,
  epochs: number,
): Work<Float32Array> {
  const weights = new Float32Array(featureCount * width);
  const squares = new Float32Array(featureCount).fill(0.1);
  const random = seededRandom(1);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const [index, { features, values, labels, weight }] of shuffled(rows, random).entries()) {
      if (index % 200 === 0) yield (epoch + index / rows.length) / epochs;
      const scores = new Float64Array(width);
      for (let i = 0; i < features.length; i++)
        for (let k = 0; k < width; k++) scores[k] += values[i] * weights[features[i] * width + k];
      const errors = softmax(scores);
      for (const label of labels) errors[label] -= 1 / labels.length;
      const size = errors.reduce((sum, error) => sum + error * error, 0);
      for (let i = 0; i < features.length; i++) {
        const value = values[i] * weight;
        squares[features[i]] += size * value * value;
        const step = (0.5 * value) / Math.sqrt(squares[features[i]]);
        for (let k = 0; k < width; k++) weights[features[i] * width + k] -= step * errors[k];
      }
    }
  }
  return weights;
}
