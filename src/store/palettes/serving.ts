import { InputError } from '../../core/input-error.ts';
import type { Genre } from '../../core/model/genres.ts';
import { mergeGenres, papersPalette } from '../../core/model/merge.ts';
import { NONE, type Palette } from '../../core/model/palette.ts';
import { readPalette } from '../../core/model/palette-file.ts';
import type { Definition } from './definitions.ts';
import type { StoredPalette } from './models.ts';

/** A stored model, unless this version of the classifier can no longer use it. */
export function usableModel(row: { bytes: Uint8Array } | undefined): Palette | undefined {
  try {
    return row && readPalette(row.bytes);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export const plainGenres = ({ genres }: Definition): Genre[] =>
  genres.map(({ id, name, colour, icon }) => ({ id, name, colour, icon }));

/** A model under the palette's genres of today, so that renaming, merging and removing need no training. */
export function dressed(model: Palette, definition: Definition): Palette {
  const heirOf = (id: string): string =>
    definition.genres.find((genre) => genre.id === id || genre.absorbed.includes(id))?.id ?? NONE;
  const source = definition.base === 'papers' ? papersPalette(model) : model;
  return { ...mergeGenres(source, plainGenres(definition), heirOf), name: definition.name };
}

/** The model that labels for a palette: the last that was trained, else the one that it stands on. */
export async function servingModel(
  { definition, current, imported }: StoredPalette,
  shipped: () => Promise<Palette>,
): Promise<Palette> {
  return dressed(usableModel(current) ?? usableModel(imported) ?? (await shipped()), definition);
}
