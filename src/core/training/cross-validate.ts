import { classify } from '../model/classify.ts';
import type { Verdict } from '../model/verdict.ts';
import { portion, type Work } from '../work.ts';
import type { Example } from './example.ts';
import { assignFolds } from './folds.ts';
import type { TrainingOptions } from './options.ts';
import { trainPalette } from './train.ts';

/**
 * A verdict on each example, from a palette that was mined and trained without it. Examples of one
 * group, such as a site, are left out together.
 */
export function* crossValidate(
  examples: Example[],
  options: TrainingOptions,
  folds: number,
  groups?: string[],
): Work<Verdict[]> {
  const foldOf = assignFolds(
    examples.map(({ genre }) => genre),
    folds,
    groups,
  );
  const verdicts: Verdict[] = [];
  for (let fold = 0; fold < folds; fold++) {
    if (!foldOf.includes(fold)) continue;
    const others = examples.filter((_, index) => foldOf[index] !== fold);
    const done = (fold + 1) / folds;
    const palette = yield* portion(trainPalette(others, options), fold / folds, done);
    for (const [index, example] of examples.entries()) {
      if (foldOf[index] !== fold) continue;
      verdicts[index] = classify(palette, example);
      yield done;
    }
  }
  return verdicts;
}
