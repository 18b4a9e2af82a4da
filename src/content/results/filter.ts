import type { Choice } from '../../background/results/choices.ts';
import type { Genre } from '../../core/model/genres.ts';
import { carriedGenres, likelyGenres, type Verdict } from '../../core/model/verdict.ts';
import type { Filter, Preference } from '../../store/preferences.ts';

export const NO_CHOICE: Choice = { keep: [], exclude: [], lifted: false };

export type Treatment = Preference | 'plain';

export const isFiltering = ({ keep, exclude }: Filter): boolean => keep.length + exclude.length > 0;

/** A filter without the genres that a palette lacks, which would otherwise hide everything. */
export function withinPalette<Kind extends Filter>(filter: Kind, genres: Genre[]): Kind {
  const known = (id: string): boolean => genres.some((genre) => genre.id === id);
  return { ...filter, keep: filter.keep.filter(known), exclude: filter.exclude.filter(known) };
}

/** Adds a genre to one side of a filter, or takes it off again. No genre is on both sides. */
export function toggled(filter: Filter, side: keyof Filter, genre: string): Filter {
  const without = (ids: string[]): string[] => ids.filter((id) => id !== genre);
  const rest = { keep: without(filter.keep), exclude: without(filter.exclude) };
  return filter[side].includes(genre) ? rest : { ...rest, [side]: [...rest[side], genre] };
}

/** What pressing a chip does: only that genre, or all again if the filter was about it alone. */
export function pressed(filter: Filter, genre: string): Filter {
  if (filter.exclude.includes(genre)) return toggled(filter, 'exclude', genre);
  return { keep: filter.keep.length === 1 && filter.keep[0] === genre ? [] : [genre], exclude: [] };
}

/**
 * What becomes of a result. Hiding a genre hides only sure results, and keeping one also keeps, dimmed,
 * the unsure results that may well have it. The choice for a search outranks a standing preference.
 */
export function treatmentOf(
  verdict: Verdict,
  { keep, exclude, lifted }: Choice,
  standing: ReadonlyMap<string, Preference>,
): Treatment {
  const candidates = verdict.sure ? carriedGenres(verdict) : likelyGenres(verdict);
  const keeping = keep.length > 0;
  if (keeping && !candidates.some((id) => keep.includes(id))) return 'hide';
  if (!verdict.fits) return 'plain';
  const [best] = candidates;
  const unwanted = verdict.sure ? 'hide' : 'dim';
  if (exclude.includes(best)) return unwanted;
  if (keeping && !verdict.sure) return 'dim';
  const preference = lifted ? undefined : standing.get(best);
  if (keeping && (preference === 'hide' || preference === 'dim')) return 'plain';
  return preference === 'hide' ? unwanted : (preference ?? 'plain');
}
