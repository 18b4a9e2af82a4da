import { InputError } from '../input-error.ts';
import { BLOCKED } from '../model/genres.ts';
import { confusionOf, isRight, type Outcome } from './outcome.ts';

const CALIBRATION_BINS = 10;
/** The matrix grows with their square. */
const MOST_LABELS = 500;

/** A share of nothing is null, which JSON can carry. */
type Share = number | null;

export interface GenreMeasures {
  id: string;
  /** Its examples, the guesses of it, and the right ones among them. */
  count: number;
  guessed: number;
  right: number;
  precision: Share;
  recall: Share;
  f1: number;
}

export interface CalibrationBin {
  from: number;
  to: number;
  count: number;
  meanP: number;
  accuracy: number;
}

export interface Measures {
  count: number;
  accuracy: number;
  /** Without the examples' second genres. */
  strictAccuracy: number;
  /** The mean F1 of the genres that are some example's first. */
  macroF1: number;
  sureShare: number;
  sureAccuracy: Share;
  genres: GenreMeasures[];
  /** A row for each true genre and a column for each guess, both in the order of `genres`. */
  confusion: number[][];
  /** The bins that hold a guess. */
  calibration: CalibrationBin[];
  /** How far accuracy lies from probability, as a mean over guesses. */
  calibrationError: Share;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const share = (part: number, whole: number): Share => (whole > 0 ? part / whole : null);

function calibrationOf(outcomes: Outcome[]): CalibrationBin[] {
  const bins = Array.from({ length: CALIBRATION_BINS }, (): Outcome[] => []);
  // Beside "blocked" stands the probability of a genre, which says nothing of that guess.
  for (const one of outcomes)
    if (one.guess !== BLOCKED) bins[Math.min(Math.floor(one.p * bins.length), bins.length - 1)].push(one);
  return bins
    .map((bin, index) => ({
      from: index / bins.length,
      to: (index + 1) / bins.length,
      count: bin.length,
      meanP: sum(bin.map(({ p }) => p)) / bin.length,
      accuracy: bin.filter(isRight).length / bin.length,
    }))
    .filter(({ count }) => count > 0);
}

/** How good some guesses are. One is right when it is the example's `genre` or among its `also`. */
export function measure(outcomes: Outcome[]): Measures {
  const count = outcomes.length;
  if (count === 0) throw new InputError('evaluation_empty', 'There are no labelled records to evaluate.');
  const labelled = new Set(outcomes.map(({ example }) => example.genre));
  const ids = [...new Set([...labelled, ...outcomes.map(({ guess }) => guess)])].sort();
  if (ids.length > MOST_LABELS)
    throw new InputError('evaluation_labels', `The records have more than ${MOST_LABELS} different genres.`);
  const matrix = confusionOf(outcomes);
  const confusion = ids.map((truth) => ids.map((guess) => matrix.get(truth)?.get(guess)?.length ?? 0));

  const genres = ids.map((id, index): GenreMeasures => {
    const count = sum(confusion[index]);
    const guessed = sum(confusion.map((row) => row[index]));
    const right = confusion[index][index];
    const f1 = share(2 * right, count + guessed) ?? 0;
    return { id, count, guessed, right, precision: share(right, guessed), recall: share(right, count), f1 };
  });
  const sure = outcomes.filter((one) => one.sure);
  const calibration = calibrationOf(outcomes);
  return {
    count,
    accuracy: outcomes.filter(isRight).length / count,
    strictAccuracy: outcomes.filter(({ example, guess }) => guess === example.genre).length / count,
    macroF1: sum(genres.filter(({ id }) => labelled.has(id)).map(({ f1 }) => f1)) / labelled.size,
    sureShare: sure.length / count,
    sureAccuracy: share(sure.filter(isRight).length, sure.length),
    genres,
    confusion,
    calibration,
    calibrationError: share(
      sum(calibration.map((bin) => bin.count * Math.abs(bin.accuracy - bin.meanP))),
      sum(calibration.map((bin) => bin.count)),
    ),
  };
}
