import type { Measures } from '../core/evaluation/measures.ts';
import { table } from './terminal/table.ts';
import { percent } from './terminal/text.ts';

export interface Mistake {
  id: unknown;
  /** What people would know the record by. */
  page: string;
  genre: string;
  guess: string;
  p: number;
}

const figure = (share: number | null): string => share?.toFixed(3) ?? '-';

/** A table whose first column holds names and whose others hold figures. */
const figures = (rows: string[][]): string => table(rows, [...rows[0].keys()].slice(1));

const summary = (measures: Measures): string =>
  figures([
    ['Records', `${measures.count}`],
    ['Accuracy', figure(measures.accuracy)],
    ['Accuracy without "also"', figure(measures.strictAccuracy)],
    ['Macro-F1', figure(measures.macroF1)],
    ['Share marked sure', figure(measures.sureShare)],
    ['Accuracy when sure', figure(measures.sureAccuracy)],
    ['Calibration error', figure(measures.calibrationError)],
  ]);

const byGenre = ({ genres }: Measures): string =>
  figures([
    ['Genre', 'Records', 'Guessed', 'Right', 'Precision', 'Recall', 'F1'],
    ...genres.map(({ id, count, guessed, right, precision, recall, f1 }) => [
      id,
      ...[count, guessed, right].map(String),
      ...[precision, recall, f1].map(figure),
    ]),
  ]);

/** Columns are numbered, since their names would not fit a terminal. */
const matrix = ({ genres, confusion }: Measures): string =>
  figures([
    ['Genre, taken for', ...genres.map((_, index) => `${index + 1}`)],
    ...confusion.map((row, index) => [
      `${`${index + 1}`.padStart(2)} ${genres[index].id}`,
      ...row.map((count) => `${count || '.'}`),
    ]),
  ]);

const calibrationTable = ({ calibration }: Measures): string =>
  figures([
    ['Probability', 'Guesses', 'Mean', 'Accuracy'],
    ...calibration.map(({ from, to, count, meanP, accuracy }) => [
      `${from.toFixed(1)} to ${to.toFixed(1)}`,
      `${count}`,
      figure(meanP),
      figure(accuracy),
    ]),
  ]);

const mistakeTable = (mistakes: Mistake[]): string =>
  table(
    [
      ['Genre', 'Taken for', 'P', 'Worst errors'],
      ...mistakes.map(({ genre, guess, p, page }) => [genre, guess, percent(p), page]),
    ],
    [2],
  );

export function evaluationReport(measures: Measures, mistakes: Mistake[]): string {
  const parts = [summary, byGenre, matrix, calibrationTable].map((part) => part(measures));
  return [...parts, ...(mistakes.length > 0 ? [mistakeTable(mistakes)] : [])].join('\n');
}
