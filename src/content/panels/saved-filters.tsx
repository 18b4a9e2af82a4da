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

/** The profiles and the user's saved filters, each applied with one click. */
export function SavedFilters({ search, palette }: PartProps): JSX.Element | null {
  const filters = [...profiles(), ...useSetting(savedFilters)]
    .map((filter) => withinPalette(filter, palette.genres))
    .filter(isFiltering);
  const isApplied = (filter: Filter): boolean => signatureOf(filter) === signatureOf(search.choice);
  if (filters.length === 0) return null;
  return (
    <div class="wrap">
      <span class="muted">{t('results_filters_short')}</span>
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
  );
}

export function SaveFilter({ filter }: { filter: Filter }): JSX.Element {
  const { run, failure } = useAction();
  const [name, setName] = useState('');

  function save(event: Event): void {
    event.preventDefault();
    run(() => setSavedFilter(name.trim(), filter).then(() => setName('')));
  }

  return (
    <form class="wrap" onSubmit={save}>
      <input
        aria-label={t('results_filter_name')}
        placeholder={t('results_filter_name')}
        maxLength={40}
        value={name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
      <button type="submit" class="link" disabled={!name.trim()}>
        {t('results_filter_save')}
      </button>
      {failure}
    </form>
  );
}
