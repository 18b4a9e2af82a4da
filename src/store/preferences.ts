import * as v from 'valibot';
import { defineSetting } from './setting.ts';

export const PREFERENCES = ['highlight', 'top', 'dim', 'hide'] as const;
export type Preference = (typeof PREFERENCES)[number];

const GenreIds = v.array(v.string());

/** Which genres stay and which go. With nothing to keep, all stay that are not excluded. */
export const FilterSchema = v.object({ keep: GenreIds, exclude: GenreIds });
export type Filter = v.InferOutput<typeof FilterSchema>;

export interface SavedFilter extends Filter {
  name: string;
}

/** What is done to a genre in every search. Palettes that share a genre's id share its preference. */
export const standingPreferences = defineSetting(
  'standingPreferences',
  v.array(v.object({ genre: v.string(), preference: v.picklist(PREFERENCES) })),
  [],
);

/** The genres whose chips stay in the bar when no result has them. */
export const pinnedGenres = defineSetting('pinnedGenres', GenreIds, []);

export const savedFilters = defineSetting<SavedFilter[]>(
  'savedFilters',
  v.array(v.object({ name: v.string(), ...FilterSchema.entries })),
  [],
);

export const paused = defineSetting('paused', v.boolean(), false);

export async function setPreference(genre: string, preference: Preference | undefined): Promise<void> {
  const others = (await standingPreferences.get()).filter((entry) => entry.genre !== genre);
  await standingPreferences.set(preference ? [...others, { genre, preference }] : others);
}

export async function setPinned(genre: string, pinned: boolean): Promise<void> {
  const others = (await pinnedGenres.get()).filter((id) => id !== genre);
  await pinnedGenres.set(pinned ? [...others, genre] : others);
}

/** Saves a filter under a name, in place of any that had it. With no filter, the name is deleted. */
export async function setSavedFilter(name: string, filter: Filter | undefined): Promise<void> {
  const others = (await savedFilters.get()).filter((saved) => saved.name !== name);
  await savedFilters.set(filter ? [...others, { name, keep: filter.keep, exclude: filter.exclude }] : others);
}
