import { portion, type Work } from '../work.ts';
import { type Loss, type Row, solve } from './solver.ts';

/**
 * Some zones, and the share of the weights that a learner who sees only those supplies. A learner who
 * sees everything stops at the first good clue; these must find the others.
 */
export interface View {
  share: number;
  zones: number[];
}

function seenThrough(row: Row, visible: boolean[]): Row {
  const { features, values } = row;
  return {
    ...row,
    features: features.filter((feature) => visible[feature]),
    values: values.filter((_, i) => visible[features[i]]),
  };
}

/** The weighted mean of the weights for whole rows and for each view of them. `zones` has each feature's. */
export function* solveViews(
  rows: Row[],
  zones: number[],
  width: number,
  views: View[],
  loss: Loss,
): Work<Float32Array[]> {
  const step = 1 / (1 + views.length);
  const mean = yield* portion(solve(rows, zones.length, width, loss), 0, step);
  let counted = views.reduce((rest, { share }) => rest - share, 1);
  for (const [index, view] of views.entries()) {
    const visible = zones.map((zone) => view.zones.includes(zone));
    const partial = rows.map((row) => seenThrough(row, visible));
    const weights = yield* portion(
      solve(partial, zones.length, width, loss),
      (index + 1) * step,
      (index + 2) * step,
    );
    counted += view.share;
    for (const [column, own] of mean.entries()) {
      for (let feature = 0; feature < own.length; feature++)
        own[feature] += (view.share / counted) * (weights[column][feature] - own[feature]);
    }
  }
  return mean;
}
