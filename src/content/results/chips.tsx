import type { JSX } from 'preact';
import { carriedGenres } from '../../core/model/verdict.ts';
import type { PaletteSummary } from '../../messages/label.ts';
import { genreIcon } from '../../ui/genre-icons.ts';
import { Icon } from '../../ui/icon.tsx';
import { genreName, paletteName, plural, t } from '../../ui/text.ts';
import { pressed, toggled } from './filter.ts';
import type { Search } from './search.tsx';

export interface PartProps {
  search: Search;
  palette: PaletteSummary;
}

/** One chip for each genre that is on the page, pinned or part of the filter, always in the palette's order. */
export function Chips({ search, palette }: PartProps): JSX.Element {
  const { choice, settings, results } = search;
  const carried = results.all.flatMap(({ label }) => (label ? carriedGenres(label) : []));
  const wanted = new Set([...carried, ...settings.pinned, ...choice.keep, ...choice.exclude]);
  const shown = palette.genres.filter(({ id }) => wanted.has(id));

  if (shown.length === 0 && results.all.every(({ label }) => label))
    return <p class="no-chips muted">{t('results_no_chips', paletteName(palette))}</p>;

  function press(id: string, { altKey, shiftKey, ctrlKey, metaKey }: MouseEvent): void {
    if (altKey) search.choose(toggled(choice, 'exclude', id));
    else search.choose(shiftKey || ctrlKey || metaKey ? toggled(choice, 'keep', id) : pressed(choice, id));
  }

  const chips = shown.map((genre) => {
    const count = carried.filter((id) => id === genre.id).length;
    const excluded = choice.exclude.includes(genre.id);
    const name = plural('results_chip', count, genreName(genre));
    return (
      <button
        type="button"
        key={genre.id}
        class={excluded ? 'chip excluded' : 'chip'}
        style={{ '--genre': genre.colour }}
        aria-label={excluded ? t('results_chip_excluded', name) : name}
        aria-pressed={choice.keep.includes(genre.id)}
        title={t('results_chip_hint')}
        onClick={(event) => press(genre.id, event)}
      >
        <Icon shape={genreIcon(genre.icon)} />
        <bdi inert>{genreName(genre)}</bdi>{' '}
        <span class="muted" inert>
          {count}
        </span>
      </button>
    );
  });
  return <div class="chips">{chips}</div>;
}
