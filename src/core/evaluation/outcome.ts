import { BLOCKED } from '../model/genres.ts';
import type { Verdict } from '../model/verdict.ts';
import type { Example } from '../training/example.ts';

export type Labels = Pick<Example, 'genre' | 'also'>;

/** What an example was taken for, and with what probability. */
export interface Guess {
  example: Labels;
  guess: string;
  p: number;
}

export interface Outcome extends Guess {
  sure: boolean;
}

export function outcomeOf({ genre, also }: Labels, { genres: [best], sure, blocked }: Verdict): Outcome {
  return { example: { genre, also }, guess: blocked ? BLOCKED : best.id, p: best.p, sure };
}

export const isRight = ({ example, guess }: Guess): boolean =>
  guess === example.genre || Boolean(example.also?.includes(guess));

/** The wrong guesses, the most confident first. */
export const worstFirst = <Item extends Guess>(guesses: Item[]): Item[] =>
  guesses.filter((one) => !isRight(one)).sort((a, b) => b.p - a.p);

/**
 * The confusion matrix: guesses by true genre, then by guess. A right guess of an example's second
 * genre counts as that genre, so the diagonal holds exactly the right ones.
 */
export function confusionOf<Item extends Guess>(guesses: Item[]): Map<string, Map<string, Item[]>> {
  const matrix = new Map<string, Map<string, Item[]>>();
  for (const one of guesses) {
    const truth = isRight(one) ? one.guess : one.example.genre;
    const row = matrix.get(truth) ?? new Map<string, Item[]>();
    matrix.set(truth, row);
    if (!row.get(one.guess)?.push(one)) row.set(one.guess, [one]);
  }
  return matrix;
}
