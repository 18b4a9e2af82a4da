import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Filter, savedFilters, setSavedFilter } from '../../store/preferences.ts';
import { profiles } from '../../ui/profiles.ts';
import { t } from '../../ui/text.ts';
import { useAction } from '../../ui/use-action.tsx';
import { useSetting } from '../../ui/use-setting.ts';
import type { PartProps } from '../results/chips.tsx';
import { isFiltering, withinPalette } from '../results/filter.ts';

const signatureOf = ({ keep, exclude }: Filter): string =>
  JSON.stringify([keep.toSorted(), exclude.toSorted()]);

/** Applies a profile or a saved filter, and saves the present one. */
export function SavedFilters({ search, palette }: PartProps): JSX.Element {
  const { run, failure } = useAction();
  const [name, setName] = useState('');
  const { choice, mayStore } = search;
  const filters = [...profiles(), ...useSetting(savedFilters)]
    .map((filter) => withinPalette(filter, palette.genres))
    .filter(isFiltering);
  const isApplied = (filter: Filter): boolean => signatureOf(filter) === signatureOf(choice);

  function save(event: Event): void {
    event.preventDefault();
    run(() => setSavedFilter(name.trim(), choice).then(() => setName('')));
  }

  return (
    <>
      <div class="wrap">
        {filters.map(({ name, ...filter }) => (
          <button
            type="button"
            key={signatureOf(filter) + name}
            class="chip"
            aria-label={t('results_filter_named', name)}
            aria-pressed={isApplied(filter)}
            onClick={() => search.choose(isApplied(filter) ? { keep: [], exclude: [] } : filter)}
          >
            <bdi>{name}</bdi>
          </button>
        ))}
      </div>
      {mayStore && (
        <form class="wrap" onSubmit={save}>
          <input
            aria-label={t('results_filter_name')}
            placeholder={t('results_filter_name')}
            maxLength={40}
            disabled={!isFiltering(choice)}
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
          <button type="submit" class="link" disabled={!isFiltering(choice) || !name.trim()}>
            {t('results_filter_save')}
          </button>
        </form>
      )}
      {failure}
    </>
  );
}
