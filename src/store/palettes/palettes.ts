import { InputError } from '../../core/input-error.ts';
import { keyOf, rowsOf, TABLES } from './database.ts';
import { allDefinitions, type Definition, definitionOf, genreRows, isBuiltIn } from './definitions.ts';
import type { Edit } from './edit.ts';
import { LONGEST_NAME } from './limits.ts';
import type { Row } from './rows.ts';

export function checkedName(written: string): string {
  const name = written.trim().replace(/\s+/g, ' ');
  if (!name || name.length > LONGEST_NAME)
    throw new InputError('name_length', `A name has 1 to ${LONGEST_NAME} characters.`, LONGEST_NAME);
  return name;
}

/** The definition of a palette whose name, genres and settings may change. */
export function ownDefinition({ transaction }: Edit, id: string): Promise<Definition> {
  if (isBuiltIn(id)) throw new InputError('palette_built_in', 'The genres of a built-in palette are fixed.');
  return definitionOf(transaction, id);
}

/** Stores a palette under a new id, with a number after its name if another has that. */
export async function createPalette(
  edit: Edit,
  { genres, ...settings }: Omit<Definition, 'palette' | 'name'>,
  wantedName: string,
): Promise<string> {
  const stem = checkedName(wantedName.trim().slice(0, LONGEST_NAME - 3));
  const taken = (await allDefinitions(edit.transaction)).map(({ name }) => name);
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem} ${number}`;
  const palette = crypto.randomUUID();
  await edit.put('palettes', { ...settings, palette, name });
  await edit.put('genres', genreRows(palette, genres));
  return palette;
}

/** A palette to which the caller adds the first genre. */
export const createEmptyPalette = (edit: Edit, name: string): Promise<string> =>
  createPalette(edit, { base: 'none', banned: [], genres: [] }, name);

/** A copy with its examples, corrections and models. A copy of a built-in palette is how that is extended. */
export async function duplicatePalette(edit: Edit, id: string, name: string): Promise<string> {
  const palette = await createPalette(edit, await definitionOf(edit.transaction, id), name);
  for (const table of ['examples', 'bodies', 'corrections', 'models'] as const) {
    const rows = await rowsOf(edit.transaction, table, id);
    await edit.put(
      table,
      rows.map((row) => ({ ...row, palette })),
    );
  }
  return palette;
}

export async function changePalette(
  edit: Edit,
  id: string,
  change: (now: Row<'palettes'>) => Partial<Omit<Row<'palettes'>, 'palette' | 'base'>>,
): Promise<void> {
  const { genres: _, ...now } = await ownDefinition(edit, id);
  const changed = { ...now, ...change(now) };
  await edit.put('palettes', { ...changed, name: checkedName(changed.name ?? '') });
}

/** Deletes one of the user's palettes, or all that a built-in one was taught. */
export async function deletePalette(edit: Edit, id: string): Promise<void> {
  for (const table of TABLES)
    await edit.remove(table, (await rowsOf(edit.transaction, table, id)).map(keyOf));
}
