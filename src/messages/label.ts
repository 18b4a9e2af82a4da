import type { Genre } from '../core/model/genres.ts';
import type { Verdict } from '../core/model/verdict.ts';

/** A verdict as the user sees it, with where it came from. */
export interface Label extends Verdict {
  source: 'snippet' | 'page' | 'user';
}

export interface PaletteSummary {
  id: string;
  /** Absent for a built-in palette, whose name is the text `palette_<id>`. */
  name?: string;
  genres: Genre[];
  /** Changes whenever the palette would give other verdicts, so that caches can be dropped. */
  revision: string;
}
