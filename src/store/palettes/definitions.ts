import { InputError } from '../../core/input-error.ts';
import { DEFAULT_GENRES, type Genre } from '../../core/model/genres.ts';
import { PAPERS_GENRES } from '../../core/model/merge.ts';
import { rowAt, rowsOf, type Transaction, transact } from './database.ts';
import type { Row } from './rows.ts';

/** A palette as the user describes it, before any training. */
export interface Definition extends Row<'palettes'> {
  genres: Row<'genres'>[];
}

export const genreRows = (palette: string, genres: readonly Genre[]): Row<'genres'>[] =>
  genres.map((genre, position) => ({ pinned: [], absorbed: [], ...genre, palette, position }));

/** They take corrections and examples, but their genres are fixed. */
export const BUILT_IN: Definition[] = [
  { palette: 'default', base: 'default', banned: [], genres: genreRows('default', DEFAULT_GENRES) },
  { palette: 'papers', base: 'papers', banned: [], genres: genreRows('papers', PAPERS_GENRES) },
];

export const isBuiltIn = (id: string): boolean => BUILT_IN.some(({ palette }) => palette === id);

export async function findDefinition(transaction: Transaction, id: string): Promise<Definition | undefined> {
  if (isBuiltIn(id)) return BUILT_IN.find(({ palette }) => palette === id);
  const [row, genres] = await Promise.all([
    rowAt(transaction, 'palettes', [id]),
    rowsOf(transaction, 'genres', id),
  ]);
  return row && { ...row, genres: genres.sort((a, b) => a.position - b.position) };
}

export async function definitionOf(transaction: Transaction, id: string): Promise<Definition> {
  const definition = await findDefinition(transaction, id);
  if (!definition) throw new InputError('palette_gone', 'This palette has been deleted.');
  return definition;
}

/** The built-in palettes, then the user's by name. */
export async function allDefinitions(transaction: Transaction): Promise<Definition[]> {
  const rows = await transaction.objectStore('palettes').getAll();
  rows.sort((a, b) => (a.name ?? '').localeCompare(b.name ?? ''));
  return [...BUILT_IN, ...(await Promise.all(rows.map(({ palette }) => definitionOf(transaction, palette))))];
}

export const listPalettes = (): Promise<Definition[]> => transact('readonly', allDefinitions);
