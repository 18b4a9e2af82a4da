import type { Genre } from '../../core/model/genres.ts';
import type { Place, Stray } from '../../store/bookmarks/records.ts';
import { genreName, t } from '../text.ts';

export const pathText = ({ path }: Pick<Place, 'path'>): string => path.join(' › ') || t('bookmarks_all');

export const placeName = ({ path }: Place): string => path.at(-1) || t('bookmarks_unnamed');

export const genreList = (genres: Genre[]): string =>
  new Intl.ListFormat(t('options_language')).format(genres.map(genreName));

/** "This looks like Shop; the folder holds Help." */
export const whyAstray = ({ misfit }: Stray): string =>
  misfit
    ? t('bookmarks_misfit', genreName(misfit.looksLike), genreList(misfit.holds))
    : t('bookmarks_off_topic');
