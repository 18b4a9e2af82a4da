import type { JSX } from 'preact';
import { send } from '../../messages/send.ts';
import { paused, setPinned } from '../../store/preferences.ts';
import { GenreBadge } from '../../ui/genre-badge.tsx';
import { PalettePicker } from '../../ui/teach/palette-picker.tsx';
import { genreName, t } from '../../ui/text.ts';
import { useAction } from '../../ui/use-action.tsx';
import type { PartProps } from '../results/chips.tsx';
import { isFiltering, toggled } from '../results/filter.ts';
import { LinkButton } from '../results/link-button.tsx';
import { SavedFilters, SaveFilter } from './saved-filters.tsx';

type Column = 'keep' | 'exclude' | 'pin';

/** All that the chips have no room for. */
export function Menu({ search, palette }: PartProps): JSX.Element {
  const { run, failure } = useAction();
  const { choice, settings, mayStore } = search;
  const columns: Column[] = mayStore ? ['keep', 'exclude', 'pin'] : ['keep', 'exclude'];
  const isOn = (column: Column, id: string): boolean =>
    (column === 'pin' ? settings.pinned : choice[column]).includes(id);
  const toggle = (column: Column, id: string): unknown =>
    column === 'pin'
      ? run(() => setPinned(id, !isOn(column, id)))
      : search.choose(toggled(choice, column, id));
  return (
    <>
      {mayStore && <PalettePicker palette={palette} />}
      <SavedFilters search={search} palette={palette} />
      <table>
        <tr>
          <th scope="col">{t('results_genre')}</th>
          {columns.map((column) => (
            <th key={column} scope="col" title={column === 'pin' ? t('results_pin_hint') : undefined}>
              {t(`results_${column}`)}
            </th>
          ))}
        </tr>
        {palette.genres.map((genre) => (
          <tr key={genre.id}>
            <th scope="row">
              <GenreBadge genre={genre} />
            </th>
            {columns.map((column) => (
              <td key={column}>
                <input
                  type="checkbox"
                  aria-label={`${t(`results_${column}`)}: ${genreName(genre)}`}
                  checked={isOn(column, genre.id)}
                  onChange={() => toggle(column, genre.id)}
                />
              </td>
            ))}
          </tr>
        ))}
      </table>
      {mayStore && isFiltering(choice) && <SaveFilter filter={choice} />}
      {settings.standing.size > 0 && (
        <label class="wrap">
          <input
            type="checkbox"
            checked={choice.lifted}
            onChange={() => search.choose({ lifted: !choice.lifted })}
          />
          {t('results_lift')}
        </label>
      )}
      <div class="wrap">
        <LinkButton text={t('results_preferences')} onClick={() => run(() => send('openOptions', {}))} />
        {mayStore && <LinkButton text={t('results_pause')} onClick={() => run(() => paused.set(true))} />}
      </div>
      {failure}
    </>
  );
}
