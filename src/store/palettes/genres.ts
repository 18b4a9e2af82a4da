import { InputError } from '../../core/input-error.ts';
import { BLOCKED, DEFAULT_GENRES, type Genre } from '../../core/model/genres.ts';
import { NONE } from '../../core/model/palette.ts';
import { keyOf, rowsOf, type Transaction } from './database.ts';
import { type Definition, definitionOf } from './definitions.ts';
import type { Edit } from './edit.ts';
import { checkLimit } from './limits.ts';
import { checkedName, ownDefinition } from './palettes.ts';
import type { Row } from './rows.ts';

const slugOf = (name: string): string => name.trim().toLowerCase().replace(/\s+/g, '-');

/** The genre that a person or a file means by `label`: its name in any letter case, or its id. */
function genreCalled(genres: Genre[], label: string): Genre | undefined {
  const slug = slugOf(label);
  return genres.find(({ id, name = id }) => slugOf(name) === slug) ?? genres.find(({ id }) => id === label);
}

function genreIn({ genres }: Definition, id: string): Row<'genres'> {
  const genre = genres.find((candidate) => candidate.id === id);
  if (!genre) throw new InputError('genre_gone', 'This genre has been removed.');
  return genre;
}

/** Another tab may have removed a genre that this one still offers. */
export async function checkGenres(transaction: Transaction, palette: string, ids: string[]): Promise<void> {
  const definition = await definitionOf(transaction, palette);
  for (const id of new Set(ids)) if (id !== NONE) genreIn(definition, id);
}

/** Ids are readable because the command line prints them. One that a model uses for something else is not free. */
function freeId({ base, genres }: Definition, name: string): string {
  const ids = [...genres, ...(base === 'papers' ? DEFAULT_GENRES : [])].map(({ id }) => id);
  const taken = [BLOCKED, ...ids, ...genres.flatMap(({ absorbed }) => absorbed)];
  let id = slugOf(name);
  for (let number = 2; taken.includes(id) || id in {}; number++) id = `${slugOf(name)}-${number}`;
  return id;
}

function leastUsedColour(genres: Genre[]): string {
  const uses = (colour: string): number => genres.filter((genre) => genre.colour === colour).length;
  // The default order puts like colours side by side, so step through it.
  const colours = DEFAULT_GENRES.map(
    (_, index) => DEFAULT_GENRES[(4 + 9 * index) % DEFAULT_GENRES.length].colour,
  );
  return colours.toSorted((a, b) => uses(a) - uses(b))[0];
}

/** The id of the genre of this name, which is added if the palette lacks it. */
export async function ensureGenre(edit: Edit, palette: string, label: string): Promise<string> {
  const known = genreCalled((await definitionOf(edit.transaction, palette)).genres, label);
  if (known) return known.id;
  const definition = await ownDefinition(edit, palette);
  const { genres } = definition;
  checkLimit('genres', genres.length + 1);
  const name = checkedName(label);
  const id = freeId(definition, name);
  const look = DEFAULT_GENRES.find((genre) => genre.id === id) ?? {
    colour: leastUsedColour(genres),
    icon: 'tag',
  };
  const position = (genres.at(-1)?.position ?? -1) + 1;
  await edit.put('genres', { ...look, palette, id, name, position, pinned: [], absorbed: [] });
  return id;
}

export async function changeGenre(
  edit: Edit,
  palette: string,
  id: string,
  change: (now: Row<'genres'>) => Partial<Pick<Row<'genres'>, 'name' | 'colour' | 'icon' | 'pinned'>>,
): Promise<void> {
  const definition = await ownDefinition(edit, palette);
  const now = genreIn(definition, id);
  const changed = { ...now, ...change(now) };
  if (changed.name !== now.name) {
    changed.name = checkedName(changed.name ?? '');
    if ((genreCalled(definition.genres, changed.name)?.id ?? id) !== id)
      throw new InputError('genre_taken', `There is already a genre called ${changed.name}.`, changed.name);
  }
  await edit.put('genres', changed);
}

/** Removes a genre. Its examples and corrections pass to `heir`, or go with it. */
export async function removeGenre(edit: Edit, palette: string, id: string, heir?: string): Promise<void> {
  const definition = await ownDefinition(edit, palette);
  const { absorbed, pinned } = genreIn(definition, id);
  if (definition.genres.length === 1)
    throw new InputError('genre_last', 'A palette needs at least one genre.');
  await edit.remove('genres', [[palette, id]]);
  if (heir) {
    const into = genreIn(definition, heir);
    await edit.put('genres', {
      ...into,
      absorbed: [...into.absorbed, id, ...absorbed],
      pinned: [...new Set([...into.pinned, ...pinned])],
    });
  }
  for (const table of ['examples', 'corrections'] as const) {
    const rows = (await rowsOf(edit.transaction, table, palette)).filter(({ genre }) => genre === id);
    if (heir)
      await edit.put(
        table,
        rows.map((row) => ({ ...row, genre: heir })),
      );
    else await edit.remove(table, rows.map(keyOf));
  }
}
