import { type Measures, measure } from '../core/evaluation/measures.ts';
import { outcomeOf } from '../core/evaluation/outcome.ts';
import { classify as classifyDocument } from '../core/model/classify.ts';
import type { Evidence } from '../core/model/evidence.ts';
import { explainVerdict } from '../core/model/explain-verdict.ts';
import type { Palette } from '../core/model/palette.ts';
import type { Verdict } from '../core/model/verdict.ts';
import { readExample, readRecord } from '../core/records/record.ts';
import { inSlices } from '../core/slices.ts';
import type { Example } from '../core/training/example.ts';
import type { TrainingOptions } from '../core/training/options.ts';
import { trainPalette } from '../core/training/train.ts';

/** Whatever is known of a page. With `html` or `text` it is judged as a page, and otherwise as a snippet. */
export interface Page {
  url?: string | null;
  /** The path of `url` is unknown. */
  hostOnly?: boolean | null;
  title?: string | null;
  snippet?: string | null;
  html?: string | null;
  text?: string | null;
}

export interface LabelledPage extends Page {
  genre: string;
  /** Genres that are just as right. */
  also?: string[];
}

/** Long jobs run a few milliseconds at a time, so that a page or a server stays responsive. */
export interface JobOptions {
  /** Told how much is done, from 0 to 1. */
  onProgress?: (done: number) => void;
  signal?: AbortSignal;
}

const examplesOf = (pages: Iterable<LabelledPage>): Example[] =>
  Array.from(pages, (page, index) => readExample(page, index + 1));

/** The palette's genres for a search result, a bookmark, a page or a text, best first. */
export function classify(palette: Palette, page: Page): Verdict {
  return classifyDocument(palette, readRecord(page, 1).document);
}

/** The terms that spoke most for a genre, strongest first. The genre is the best one unless given. */
export function explain(palette: Palette, page: Page, genre?: string): Evidence[] {
  const { document } = readRecord(page, 1);
  return explainVerdict(palette, document, classifyDocument(palette, document), genre);
}

/** Learns a palette. Give the shipped palette as `base`, and a few examples a genre are enough. */
export async function train(
  pages: Iterable<LabelledPage>,
  { onProgress, signal, ...options }: TrainingOptions & JobOptions = {},
): Promise<Palette> {
  return inSlices(trainPalette(examplesOf(pages), options), onProgress, signal);
}

/** How well a palette tells the genres of labelled pages. */
export function evaluate(palette: Palette, pages: Iterable<LabelledPage>): Measures {
  return measure(examplesOf(pages).map((example) => outcomeOf(example, classifyDocument(palette, example))));
}
