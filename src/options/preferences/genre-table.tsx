import { Pin } from 'lucide';
import type { JSX } from 'preact';
import type { Genre } from '../../core/model/genres.ts';
import {
  PREFERENCES,
  pinnedGenres,
  setPinned,
  setPreference,
  standingPreferences,
} from '../../store/preferences.ts';
import { GenreBadge } from '../../ui/genre-badge.tsx';
import { Icon } from '../../ui/icon.tsx';
import { genreName, t } from '../../ui/text.ts';
import type { Action } from '../../ui/use-action.tsx';
import { useSetting } from '../../ui/use-setting.ts';

/** For each genre: what is done to it in every search, and whether its chip is pinned. */
export function GenreTable({ genres, run }: { genres: Genre[]; run: Action['run'] }): JSX.Element {
  const standing = useSetting(standingPreferences);
  const pinned = useSetting(pinnedGenres);
  return (
    <ul class="genre-table">
      {genres.map((genre) => {
        const { id } = genre;
        const current = standing.find((entry) => entry.genre === id)?.preference;
        return (
          <li key={id}>
            <GenreBadge genre={genre} />
            <select
              aria-label={t('results_preference_for', genreName(genre))}
              class={current && 'set'}
              value={current ?? 'plain'}
              onChange={({ currentTarget: { value } }) =>
                run(() =>
                  setPreference(
                    id,
                    PREFERENCES.find((preference) => preference === value),
                  ),
                )
              }
            >
              {(['plain', ...PREFERENCES] as const).map((preference) => (
                <option key={preference} value={preference}>
                  {t(`results_preference_${preference}`)}
                </option>
              ))}
            </select>
            <button
              type="button"
              class={pinned.includes(id) ? 'button primary' : 'button'}
              aria-label={`${t('results_pin')}: ${genreName(genre)}`}
              aria-pressed={pinned.includes(id)}
              title={t('results_pin_hint')}
              onClick={() => run(() => setPinned(id, !pinned.includes(id)))}
            >
              <Icon shape={Pin} />
            </button>
          </li>
        );
      })}
    </ul>
  );
}
