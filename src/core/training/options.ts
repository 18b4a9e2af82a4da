import type { Genre } from '../model/genres.ts';
import type { Reach } from '../model/layers.ts';
import type { Palette } from '../model/palette.ts';
import type { TermTable } from '../model/term-table.ts';
import type { Miner } from '../vocabulary/miners.ts';

export const METHODS = ['zones', 'paper'] as const;
export type Method = (typeof METHODS)[number];

export interface TrainingOptions {
  name?: string;
  /** Names, colours and icons. A label that is not listed here gets some of its own. */
  genres?: Genre[];
  /** `zones` unless told otherwise. `paper` is the 2008 model, and never stands on a base. */
  method?: Method;
  miner?: Miner;
  /** Terms for each genre (and zone). */
  vocabularySize?: number;
  /** Words that a genre's vocabulary must hold, by genre id. */
  pinned?: Record<string, string[]>;
  /** Words that no vocabulary may hold. */
  banned?: string[];
  /** The palette to stand on, usually the shipped one. Without it, training starts from scratch. */
  base?: Palette;
  /** Keeps the base's genres beside the new ones; examples of its own genres then act as corrections. */
  extend?: boolean;
  /** Word vectors to learn over, so that a word that no example holds still counts. A base brings its own. */
  vectors?: TermTable;
  /** Takes a few times as long for a little more accuracy: averages several learners, and calibrates on every example. */
  thorough?: boolean;
  /** The most terms that each stage may keep; the least telling go. */
  budget?: Record<Reach, number>;
}
