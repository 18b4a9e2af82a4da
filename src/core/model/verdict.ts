export interface GenreProbability {
  id: string;
  p: number;
}

export interface Verdict {
  /** Every genre of the palette, best first. */
  genres: GenreProbability[];
  /** The best genre is likely enough to act on. */
  sure: boolean;
  /** False when the page is none of the palette's genres. */
  fits: boolean;
  /** The HTML was an error, a bot check or a wall; `genres` then rests on the address and title alone. */
  blocked: boolean;
}

const SECOND_GENRE_FROM = 0.3;
const LIKELY_FROM = 0.2;

/** The genres that a page carries: the best, and a second where two are likely. */
export function carriedGenres({ genres, fits }: Verdict): string[] {
  if (!fits) return [];
  return genres
    .filter(({ p }, rank) => rank === 0 || (rank === 1 && p >= SECOND_GENRE_FROM))
    .map(({ id }) => id);
}

/** The genres that a page may well be, for a filter that must not lose an unsure result. */
export function likelyGenres({ genres, fits }: Verdict): string[] {
  return fits ? genres.filter(({ p }, rank) => rank === 0 || p >= LIKELY_FROM).map(({ id }) => id) : [];
}
