import type { JSX } from 'preact';
import { labelsRevision } from '../../store/labels-revision.ts';
import { paused } from '../../store/preferences.ts';
import { Failure } from '../../ui/failure.tsx';
import { Switch } from '../../ui/switch.tsx';
import { t } from '../../ui/text.ts';
import { useAction } from '../../ui/use-action.tsx';
import { useAsync } from '../../ui/use-async.ts';
import { useChangeCount } from '../../ui/use-change-count.ts';
import { useSetting } from '../../ui/use-setting.ts';
import { palettesAndActive } from '../shared/palettes.ts';
import { FilterList } from './filter-list.tsx';
import { GenreTable } from './genre-table.tsx';
import './preferences.css';

export function PreferencesSection(): JSX.Element {
  const { run, failure } = useAction();
  const { value, error } = useAsync(palettesAndActive, [useChangeCount(labelsRevision)]);
  const genres = value?.active.genres;
  return (
    <section class="card">
      <h2>{t('results_preferences')}</h2>
      <Switch
        label={t('results_pause')}
        hint={t('results_pause_hint')}
        checked={useSetting(paused)}
        onChange={(checked) => run(() => paused.set(checked))}
      />
      <Failure error={error} />
      {failure}
      <h3>{t('palettes_genres')}</h3>
      <p class="muted">{t('results_preferences_hint')}</p>
      {genres && <GenreTable genres={genres} run={run} />}
      {genres && <FilterList genres={genres} run={run} />}
    </section>
  );
}
