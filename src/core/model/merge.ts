import { BLOCKED, DEFAULT_GENRES, type Genre } from './genres.ts';
import { NONE, type Palette, type Stage } from './palette.ts';

/** A coarser palette on the same weights. `into` gives each old genre its new one, or NONE. */
export function mergeGenres(palette: Palette, genres: Genre[], into: (id: string) => string): Palette {
  const rename = (stage: Stage): Stage => ({
    ...stage,
    columns: stage.columns.map((column) => (column === BLOCKED || column === NONE ? column : into(column))),
  });
  return { ...palette, genres, snippet: rename(palette.snippet), page: palette.page && rename(palette.page) };
}

const IN_THE_PAPERS: Record<string, string> = {
  news: 'article',
  scholarly: 'article',
  reference: 'article',
  media: NONE,
  tool: NONE,
};

/** The eight genres of Stein and Meyer zu Eissen. */
export const PAPERS_GENRES: Genre[] = DEFAULT_GENRES.filter(({ id }) => !(id in IN_THE_PAPERS));

/** The default palette, seen as the papers' eight genres. */
export function papersPalette(shipped: Palette): Palette {
  return mergeGenres(shipped, PAPERS_GENRES, (id) => IN_THE_PAPERS[id] ?? id);
}
