import type { Genre } from '../../core/model/genres.ts';
import type { Definition } from '../../store/palettes/definitions.ts';
import { genreName, paletteName, t } from '../../ui/text.ts';

export const nameOf = ({ palette, name }: Definition): string => paletteName({ id: palette, name });

export function nameIn(genres: Genre[], id: string): string {
  const genre = genres.find((candidate) => candidate.id === id);
  return genre ? genreName(genre) : t('teach_none');
}

export const dateAndTime = (time: number): string =>
  new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
