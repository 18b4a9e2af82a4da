import browser from 'webextension-polyfill';
import { InputError } from '../core/input-error.ts';
import type { Genre } from '../core/model/genres.ts';
import type { PaletteSummary } from '../messages/label.ts';

export type TextKey =
  | keyof typeof import('../_locales/en/bookmarks.json')
  | keyof typeof import('../_locales/en/common.json')
  | keyof typeof import('../_locales/en/engines.json')
  | keyof typeof import('../_locales/en/grid.json')
  | keyof typeof import('../_locales/en/options.json')
  | keyof typeof import('../_locales/en/palettes.json')
  | keyof typeof import('../_locales/en/reader.json')
  | keyof typeof import('../_locales/en/results.json');

type PluralKey<Key = TextKey> = Key extends `${infer Stem}_other` ? Stem : never;

/** Small counts read the same in every language, and a page's first use of `toLocaleString` takes milliseconds. */
const written = (value: string | number): string =>
  Number.isInteger(value) && Number(value) < 1000 ? String(value) : value.toLocaleString();

const lookUp = (key: string, values: (string | number)[] = []): string =>
  browser.i18n.getMessage(key, values.map(written));

/** A text of `_locales`, with `$1`, `$2`… filled in. */
export function t(key: TextKey, ...values: (string | number)[]): string {
  return lookUp(key, values);
}

/** The text `<key>_one` or `<key>_other`, with the count as `$1`. */
export function plural(key: PluralKey, count: number, ...values: (string | number)[]): string {
  return lookUp(`${key}_${count === 1 ? 'one' : 'other'}`, [count, ...values]);
}

/** A model is never certain, whatever rounding says. */
export const probabilityText = (p: number): string =>
  Math.min(p, 0.99).toLocaleString(undefined, { style: 'percent' });

export function genreName(genre: Genre): string {
  return genre.name ?? (lookUp(`genre_${genre.id}`) || genre.id);
}

export function paletteName(palette: Pick<PaletteSummary, 'id' | 'name'>): string {
  return palette.name ?? lookUp(`palette_${palette.id}`);
}

/** What to tell the user about a failure. */
export function errorText(error: unknown): string {
  if (error instanceof InputError) return lookUp(`error_${error.code}`, error.details) || error.message;
  return t('error_unexpected', error instanceof Error ? error.message : String(error));
}
