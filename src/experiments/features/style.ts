import type { WebDocument } from '../../core/document/document.ts';
import { sumOf } from '../../core/topics/space.ts';
import { partsOfSpeech } from './grammar.ts';
import { textStatistics } from './surface.ts';
import { wordSets } from './word-sets.ts';

/** The genre model of the 2006 paper, for HTML or plain text: style, parts of speech and word sets. */
export const styleFeatures = (page: WebDocument): number[] =>
  [textStatistics, partsOfSpeech, wordSets].flatMap((features) => features(page));

/** Scales each feature to the mean 0 and the deviation 1 that it then has among `points`. */
export function standardiser(points: number[][]): (point: number[]) => number[] {
  const scales = points[0].map((_, feature) => {
    const values = points.map((point) => point[feature]);
    const mean = sumOf(values) / values.length;
    return { mean, deviation: Math.sqrt(sumOf(values.map((value) => (value - mean) ** 2)) / values.length) };
  });
  return (point) => scales.map(({ mean, deviation }, feature) => (point[feature] - mean) / (deviation || 1));
}
