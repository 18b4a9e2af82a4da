import type { JSX } from 'preact';
import type { Genre } from '../core/model/genres.ts';
import { genreIcon } from './genre-icons.ts';
import { Icon } from './icon.tsx';
import { genreName } from './text.ts';

/** A genre as it looks everywhere: icon and name, never colour alone. An unsure one is only outlined. */
export function GenreBadge({ genre, unsure = false }: { genre: Genre; unsure?: boolean }): JSX.Element {
  return (
    <span class={unsure ? 'badge unsure' : 'badge'} style={{ '--genre': genre.colour }}>
      <Icon shape={genreIcon(genre.icon)} />
      <bdi>{unsure ? `${genreName(genre)}?` : genreName(genre)}</bdi>
    </span>
  );
}
