export type { CalibrationBin, GenreMeasures, Measures } from './core/evaluation/measures.ts';
export { InputError } from './core/input-error.ts';
export type { Evidence, Place } from './core/model/evidence.ts';
export type { Genre } from './core/model/genres.ts';
export type { Palette } from './core/model/palette.ts';
export type { GenreProbability, Verdict } from './core/model/verdict.ts';
export type { CollectionType, FolderType } from './core/topics/folder-types.ts';
export type { TrainingOptions } from './core/training/options.ts';
export { analyseFolders, type FiledPage, type FolderAnalysis } from './library/folders.ts';
export {
  classify,
  evaluate,
  explain,
  type JobOptions,
  type LabelledPage,
  type Page,
  train,
} from './library/pages.ts';
export { loadPalette, readPalette, writePalette } from './library/palettes.ts';
