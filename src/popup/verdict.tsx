import type { JSX } from 'preact';
import type { Genre } from '../core/model/genres.ts';
import { carriedGenres } from '../core/model/verdict.ts';
import type { Label } from '../messages/label.ts';
import { GenreBadge } from '../ui/genre-badge.tsx';
import { genreName, probabilityText, t } from '../ui/text.ts';

const GENRES_LISTED = 3;
/** Less would read as 0%. */
const LEAST_LISTED = 0.005;

/** The genre of the open page, where that comes from, and the likeliest genres. */
export function Verdict({ label, genres }: { label: Label; genres: Map<string, Genre> }): JSX.Element {
  const genreOf = (id: string): Genre => genres.get(id) as Genre;
  const source = t(`reader_from_${label.source}`);
  const likeliest = label.genres.slice(0, GENRES_LISTED).filter(({ p }) => p >= LEAST_LISTED);
  return (
    <section class="stack">
      <div class="row">
        <h2 class="row verdict">
          {carriedGenres(label).map((id) => (
            <GenreBadge key={id} genre={genreOf(id)} unsure={!label.sure} />
          ))}
          {!label.fits && t('reader_none')}
        </h2>
        <p class="muted">{label.fits && !label.sure ? `${t('reader_unsure')} · ${source}` : source}</p>
      </div>
      {label.blocked && <p class="notice">{t('reader_blocked')}</p>}
      {label.fits && label.source !== 'user' && (
        <ul class="probabilities" aria-label={t('reader_probabilities')}>
          {likeliest.map(({ id, p }) => (
            <li key={id} style={{ '--genre': genreOf(id).colour, '--share': p }}>
              <bdi>{genreName(genreOf(id))}</bdi>
              <span class="bar" />
              <span>{probabilityText(p)}</span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
