import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Genre } from '../../core/model/genres.ts';
import { type SavedFilter, savedFilters, setSavedFilter } from '../../store/preferences.ts';
import { profiles } from '../../ui/profiles.ts';
import { genreName, t } from '../../ui/text.ts';
import type { Action } from '../../ui/use-action.tsx';
import { useSetting } from '../../ui/use-setting.ts';

/** What a filter does within these genres. Empty when it names none of them. */
function describe({ keep, exclude }: SavedFilter, genres: Genre[]): string {
  const names = (ids: string[]): string =>
    genres
      .filter(({ id }) => ids.includes(id))
      .map(genreName)
      .join(', ');
  return [names(keep), names(exclude) && t('results_filter_without', names(exclude))]
    .filter(Boolean)
    .join('; ');
}

export function FilterList({ genres, run }: { genres: Genre[]; run: Action['run'] }): JSX.Element {
  const own = useSetting(savedFilters);
  const [deleted, setDeleted] = useState<SavedFilter>();
  const listed = [...profiles().filter((profile) => describe(profile, genres)), ...own];
  const remove = (filter: SavedFilter): Promise<void> =>
    run(() => setSavedFilter(filter.name, undefined).then(() => setDeleted(filter)));
  const restore = (filter: SavedFilter): Promise<void> =>
    run(() => setSavedFilter(filter.name, filter).then(() => setDeleted(undefined)));
  return (
    <>
      <h3>{t('results_filters')}</h3>
      <p class="muted">{t('results_filters_hint')}</p>
      <ul class="filter-list">
        {listed.map((filter) => (
          <li key={`${own.includes(filter)} ${filter.name}`}>
            <bdi>{filter.name}</bdi>
            <span class="muted">{describe(filter, genres) || t('results_filter_foreign')}</span>
            {own.includes(filter) && (
              <button
                type="button"
                class="button quiet"
                aria-label={`${t('results_filter_delete')}: ${filter.name}`}
                onClick={() => remove(filter)}
              >
                {t('results_filter_delete')}
              </button>
            )}
          </li>
        ))}
      </ul>
      {deleted && (
        <p class="notice row" role="status">
          {t('results_filter_deleted', deleted.name)}
          <button type="button" class="button quiet" onClick={() => restore(deleted)}>
            {t('results_undo')}
          </button>
        </p>
      )}
    </>
  );
}
