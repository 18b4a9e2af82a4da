import type { WebDocument } from '../../core/document/document.ts';
import { lengthOf, sumOf } from '../../core/topics/space.ts';
import type { Example } from '../../core/training/example.ts';
import { standardiser, styleFeatures } from '../features/style.ts';
import { groupsOf } from './folders.ts';

const KEPT_FEATURES = 40;

/**
 * The paper's genre model: the style features that best tell the examples' genres apart, each weighted by
 * how well. The weights have length one, so that distances are about as long as in our model.
 */
export function styleModel(examples: Example[]): (page: WebDocument) => number[] {
  const raw = examples.map(styleFeatures);
  const standardise = standardiser(raw);
  const points = raw.map(standardise);
  const genres = groupsOf([...examples.keys()], (index) => examples[index].genre);
  const varianceBetweenGenres = (feature: number): number =>
    sumOf(
      genres.map((members) => sumOf(members.map((index) => points[index][feature])) ** 2 / members.length),
    );
  const kept = points[0]
    .map((_, feature) => ({ feature, weight: Math.sqrt(varianceBetweenGenres(feature)) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, KEPT_FEATURES);
  const length = lengthOf(kept.map(({ weight }) => weight));
  return (page) => {
    const point = standardise(styleFeatures(page));
    return kept.map(({ feature, weight }) => (point[feature] * weight) / length);
  };
}
