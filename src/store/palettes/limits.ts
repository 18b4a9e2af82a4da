import { InputError } from '../../core/input-error.ts';
import { MAX_GENRES } from '../../core/model/palette.ts';

export const LONGEST_NAME = 60;
export const VOCABULARY_SIZES = { min: 5, max: 2000 };

/** Palettes are counted in all, files one by one, and the rest for each palette. Sizes are in megabytes. */
export const LIMITS = {
  palettes: 50,
  genres: MAX_GENRES,
  examples: 20_000,
  corrections: 20_000,
  pages: 300,
  file: 500,
};

export const megabytes = (bytes: number): number => bytes / 2 ** 20;

export function checkLimit(what: keyof typeof LIMITS, amount: number): void {
  if (amount > LIMITS[what])
    throw new InputError(
      `limit_${what}`,
      `The limit on ${what} is ${LIMITS[what]}.`,
      LIMITS[what].toLocaleString(),
    );
}
