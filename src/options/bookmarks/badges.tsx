import type { JSX } from 'preact';
import type { Genre } from '../../core/model/genres.ts';
import { carriedGenres } from '../../core/model/verdict.ts';
import type { Label } from '../../messages/label.ts';
import { GenreBadge } from '../../ui/genre-badge.tsx';
import { t } from '../../ui/text.ts';

export function Badges({ label, genres }: { label: Label; genres: Genre[] }): JSX.Element {
  if (!label.fits) return <span class="badge unsure">{t('teach_none')}</span>;
  return (
    <>
      {carriedGenres(label).map((id) => (
        <GenreBadge key={id} genre={genres.find((genre) => genre.id === id) as Genre} unsure={!label.sure} />
      ))}
    </>
  );
}
