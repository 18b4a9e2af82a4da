import { type Layer, type MixLayer, matrix, zeros } from '../model/layers.ts';
import { softmax } from '../model/scores.ts';
import { seededRandom } from '../random.ts';
import { mapInSteps, portion, type Work } from '../work.ts';

/** What layers that had not seen an example made of it: one row of margins for each layer. */
export interface HeldOut {
  margins: number[][];
  labels: number[];
  weight: number;
}

export interface Calibration {
  /** Turns layers like those that gave the margins into log odds. */
  mix(layers: Layer[]): MixLayer;
  sureFrom: number;
}

/** Log odds for one unit of margin, as it nearly always turns out: for a layer alone, and for page and head together. */
const USUAL_SLOPES = [[4], [3.5, 1.2]];
/** How many examples it takes to pull a slope from its usual value, or to bring in one genre's score for another. */
const SLOPE_PRIOR = 0.5;
const CROSS_PRIOR = 8;
/** A few unlucky examples must not flatten a layer until it no longer ranks: the least part of its usual slope. */
const LEAST_SLOPE = 0.2;
/** A little above the promised 95%, which new data would otherwise miss half the time. */
const SURE_ACCURACY = 0.957;
/** The threshold is read off the very examples that the calibration was fitted to, which flatters it. */
const LEAST_SURE = 0.7;

/** The lowest probability from which the verdicts were right often enough. */
function sureThreshold(verdicts: { p: number; right: boolean; weight: number }[]): number {
  let threshold = 0.9;
  // One imaginary error keeps a handful of lucky examples from making everything sure.
  let seen = 1;
  let right = 0.5;
  for (const verdict of verdicts.sort((a, b) => b.p - a.p)) {
    seen += verdict.weight;
    if (verdict.right) right += verdict.weight;
    if (right >= SURE_ACCURACY * seen) threshold = Math.min(threshold, verdict.p);
  }
  return Number(Math.max(LEAST_SURE, threshold).toFixed(3));
}

/**
 * A small logistic regression from held-out margins to probabilities. With few examples it finds only
 * a slope for each layer; with many it also learns which genres are mistaken for which. `widths` are
 * the layers'; the first has every column, and the others its first few.
 */
export function* calibrate(heldOut: HeldOut[], widths: number[], slopesOnly = false): Work<Calibration> {
  const [width] = widths;
  const usualSlopes = USUAL_SLOPES[widths.length - 1];
  const slopes = [...usualSlopes];
  const crosses = widths.map((rows) => zeros(rows).map(() => zeros(width)));
  const bias = zeros(width);
  // Margins rest at -1, and a column that a layer lacks must rest there too.
  const lifted = heldOut.map(({ margins }) => margins.map((row) => row.map((margin) => margin + 1)));

  const probabilities = (margins: number[][]): number[] => {
    const scores = bias.slice();
    margins.forEach((row, layer) => {
      row.forEach((margin, from) => {
        scores[from] += slopes[layer] * margin;
        for (let column = 0; column < width; column++)
          scores[column] += margin * crosses[layer][from][column];
      });
    });
    return softmax(scores);
  };

  const total = heldOut.reduce((sum, { weight }) => sum + weight, 0);
  const steps = Math.min(100 * heldOut.length, 5000 + 10 * heldOut.length);
  const random = seededRandom(1);
  for (let step = 0; step < steps; step++) {
    if (step % 100 === 0) yield step / steps;
    const index = Math.floor(random() * heldOut.length);
    const { labels, weight } = heldOut[index];
    const rate = 0.03 * weight * (1 - step / steps);
    const shares = probabilities(lifted[index]);
    // A verdict is right when it is any of the acceptable genres.
    const accepted = labels.reduce((sum, label) => sum + shares[label], Number.MIN_VALUE);
    const errors = shares.map((share, column) =>
      labels.includes(column) ? share - share / accepted : share,
    );
    const keep = 1 - (rate * CROSS_PRIOR) / (total + CROSS_PRIOR);
    const crossRate = slopesOnly ? 0 : rate;
    for (let column = 0; column < width; column++)
      bias[column] = keep * bias[column] - crossRate * errors[column];
    lifted[index].forEach((row, layer) => {
      slopes[layer] -= (rate * SLOPE_PRIOR * (slopes[layer] - usualSlopes[layer])) / total;
      row.forEach((margin, from) => {
        slopes[layer] = Math.max(
          LEAST_SLOPE * usualSlopes[layer],
          slopes[layer] - rate * errors[from] * margin,
        );
        const cross = crosses[layer][from];
        for (let column = 0; column < width; column++)
          cross[column] = keep * cross[column] - crossRate * errors[column] * margin;
      });
    });
  }

  const judging = mapInSteps(heldOut, 100, ({ labels, weight }, index) => {
    const shares = probabilities(lifted[index]);
    const p = Math.max(...shares);
    return { p, right: labels.includes(shares.indexOf(p)), weight };
  });
  const verdicts = yield* portion(judging, 1, 1);
  const weights = widths.map((rows, layer) =>
    matrix(rows, width, (row, column) => crosses[layer][row][column] + (row === column ? slopes[layer] : 0)),
  );
  return {
    sureFrom: sureThreshold(verdicts),
    mix: (layers) => ({
      kind: 'mix',
      inputs: layers.map((layer, index) => ({ layer, weights: weights[index] })),
      bias: bias.map((own, column) => weights.flat().reduce((sum, row) => sum + row[column], own)),
    }),
  };
}
