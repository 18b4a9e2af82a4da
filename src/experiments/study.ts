import type { Work } from '../core/work.ts';

/** One result of a study. */
export interface Finding {
  title: string;
  /** A table, the headings first. Numbers are printed to three places. */
  rows: (string | number)[][];
  /** Written to `<name>.svg`. */
  plot?: { name: string; svg: string };
}

export interface Setting {
  dataDir: string;
  /** The pages to draw from each genre. */
  perGenre: number;
}

export type Study = (setting: Setting) => Work<Finding[]>;
