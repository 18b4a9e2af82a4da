import { seededRandom, shuffled } from '../random.ts';
import { portion, type Work } from '../work.ts';

/** One example: its non-zero features, and for each column the score to reach and the cost of missing it. */
export interface Row {
  features: Int32Array;
  values: Float32Array;
  goals: number[];
  costs: number[];
}

/** `hinge` does not mind a score above a positive goal or below any other, which makes a support vector machine; `squared` makes a ridge regression. */
export type Loss = 'hinge' | 'squared';

/** Every row is looked at in a full pass. Between two, only those that pull are: most lie safely beyond their goal. */
const PASSES_A_ROUND = 3;
const MAX_ROUNDS = 6;
/** Rounds end when the rows that moved were, on average, this close to where the optimum needs them. */
const TOLERANCE = 0.05;
const ROWS_A_STEP = 200;

function* solveColumn(
  rows: Row[],
  lengths: number[],
  column: number,
  weights: Float32Array,
  loss: Loss,
): Work<void> {
  const pulls = new Float64Array(rows.length);

  /** Moves the weights as far as is best for one row, and returns how far its score was off. */
  function settle(index: number): number {
    const { features, values, goals, costs } = rows[index];
    let score = 0;
    for (let i = 0; i < features.length; i++) score += values[i] * weights[features[i]];
    const softness = 0.5 / costs[column];
    let pull = pulls[index] + (goals[column] - score - softness * pulls[index]) / (lengths[index] + softness);
    if (loss === 'hinge') pull = goals[column] > 0 ? Math.max(0, pull) : Math.min(0, pull);
    const change = pull - pulls[index];
    pulls[index] = pull;
    if (change !== 0) for (let i = 0; i < features.length; i++) weights[features[i]] += change * values[i];
    return Math.abs(change) * (lengths[index] + softness);
  }

  const random = seededRandom(column);
  let unrest = Infinity;
  for (let round = 0; round < MAX_ROUNDS && unrest > TOLERANCE; round++) {
    let order = [...rows.keys()];
    for (let pass = 0; pass < PASSES_A_ROUND; pass++) {
      order = shuffled(pass === 0 ? order : order.filter((index) => pulls[index] !== 0), random);
      let distance = 0;
      for (let turn = 0; turn < order.length; turn++) {
        if (turn % ROWS_A_STEP === 0) yield round / MAX_ROUNDS;
        distance += settle(order[turn]);
      }
      if (round > 0) unrest = distance / order.length;
    }
  }
}

/**
 * Fits each column's weights by coordinate descent in the dual (Hsieh and others, 2008), which needs
 * no learning rate and suits five examples as well as fifty thousand.
 */
export function* solve(rows: Row[], featureCount: number, width: number, loss: Loss): Work<Float32Array[]> {
  const squaredLengths = rows.map(({ values }) => {
    let sum = 0;
    for (let i = 0; i < values.length; i++) sum += values[i] * values[i];
    return sum;
  });
  const solved = Array.from({ length: width }, () => new Float32Array(featureCount));
  for (const [column, weights] of solved.entries()) {
    yield* portion(
      solveColumn(rows, squaredLengths, column, weights, loss),
      column / width,
      (column + 1) / width,
    );
  }
  return solved;
}
