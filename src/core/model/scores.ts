import type { Features } from '../document/features.ts';
import { concentrations } from '../vocabulary/core-vocabulary.ts';
import type { Stage } from './palette.ts';
import { addRow, findRow, type TermTable } from './term-table.ts';

export function addTermScores(table: TermTable, { keys, values }: Features, scores: Float64Array): void {
  for (let i = 0; i < keys.length; i++) {
    const row = findRow(table, keys[i]);
    if (row >= 0) addRow(table, row, values[i], scores);
  }
}

/** A stage's score for each column. Concentration is measured in the body where there is one. */
export function stageScores(stage: Stage, head: Features, body?: Features): Float64Array {
  const scores = Float64Array.from(stage.bias);
  addTermScores(stage.terms, head, scores);
  if (body) addTermScores(stage.terms, body, scores);
  concentrations(stage.vocabularies, (body ?? head).sequence).forEach((measure, row) => {
    for (let column = 0; measure !== 0 && column < scores.length; column++)
      scores[column] += measure * stage.concentration[row][column];
  });
  return scores;
}

export function softmax(scores: Float64Array): Float64Array {
  let best = -Infinity;
  for (const score of scores) best = Math.max(best, score);
  const shares = new Float64Array(scores.length);
  let total = 0;
  for (let column = 0; column < scores.length; column++) {
    shares[column] = Math.exp(scores[column] - best);
    total += shares[column];
  }
  for (let column = 0; column < scores.length; column++) shares[column] /= total;
  return shares;
}
