import type { JSX } from 'preact';
import type { Genre } from '../../core/model/genres.ts';
import { carriedGenres } from '../../core/model/verdict.ts';
import type { Label, PaletteSummary } from '../../messages/label.ts';
import { GenreBadge } from '../../ui/genre-badge.tsx';

/** The one or two genres that a label carries, best first. */
export function genresOf(label: Label, palette: PaletteSummary): Genre[] {
  return carriedGenres(label).flatMap((id) => palette.genres.find((genre) => genre.id === id) ?? []);
}

export function Badges({ label, palette }: { label: Label; palette: PaletteSummary }): JSX.Element {
  return (
    <>
      {genresOf(label, palette).map((genre) => (
        <GenreBadge key={genre.id} genre={genre} unsure={!label.sure} />
      ))}
    </>
  );
}
