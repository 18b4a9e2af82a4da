import type { JSX } from 'preact';
import type { Genre } from '../../core/model/genres.ts';
import { genreIcon } from '../../ui/genre-icons.ts';
import { Icon } from '../../ui/icon.tsx';
import { genreName, t } from '../../ui/text.ts';

interface Props {
  genres: Genre[];
  /** By a genre's place in the palette, like `chosen`. */
  counts: Map<number, number>;
  chosen: number[];
  onToggle(place: number): void;
}

/** A bar for each genre that occurs, longest first. Each bar is also that genre's filter. */
export function GenreChart({ genres, counts, chosen, onToggle }: Props): JSX.Element {
  const countOf = (place: number): number => counts.get(place) ?? 0;
  const places = [...new Set([...counts.keys(), ...chosen])].sort((a, b) => countOf(b) - countOf(a) || a - b);
  const most = Math.max(1, ...counts.values());
  return (
    <fieldset class="genre-chart" aria-label={t('bookmarks_chart')}>
      {places.map((place) => {
        const genre: Genre | undefined = genres[place];
        return (
          <button
            key={place}
            type="button"
            aria-pressed={chosen.includes(place)}
            style={{ '--genre': genre?.colour ?? 'var(--muted)', '--share': countOf(place) / most }}
            onClick={() => onToggle(place)}
          >
            <Icon shape={genreIcon(genre?.icon ?? '')} />
            <bdi class="cut" title={genre && genreName(genre)}>
              {genre ? genreName(genre) : t('teach_none')}
            </bdi>{' '}
            <small>{countOf(place).toLocaleString()}</small>
          </button>
        );
      })}
    </fieldset>
  );
}
