import { type Layer, type MixLayer, matrix, passedOn, zeros } from '../model/layers.ts';
import type { Palette, Stage } from '../model/palette.ts';
import { softmax } from '../model/scores.ts';
import { milestones, type Work } from '../work.ts';
import { backgroundSamples } from './background.ts';
import type { Example } from './example.ts';
import { fitLayer } from './fit-layer.ts';
import type { TrainingOptions } from './options.ts';
import { recipeFor } from './recipes.ts';
import type { Sample } from './sample.ts';
import { readSamples } from './samples.ts';

/** How far, in log odds, a correction moves its own page; pages that resemble it move by a part of that. */
const CORRECTION_STEP = 4.5;
/** A correction says most about its site, and nothing about all results that have a snippet. */
const CORRECTION_GAINS = {
  known: 0,
  site: 3,
  hostGrams: 1.5,
  titleShape: 0.5,
  snippetShape: 0.3,
  pathShape: 0.5,
};

/**
 * Learns what to add to the base's scores. Each correction pulls its genre up and the wrong one down,
 * while the base's sample pins all else in place, so what is learned is what sets the corrected pages apart.
 */
export function* learnCorrections(
  corrections: Example[],
  base: Palette,
  options: TrainingOptions,
): Work<Layer> {
  const upTo = milestones();
  const { columns, scores } = base.snippet;
  const { heads } = yield* upTo(0.1, readSamples(corrections, columns, columns.length));
  const background = yield* upTo(0.3, backgroundSamples(base));
  const goalsOf = ({ reading, labels }: Sample): number[] =>
    labels.length === 0
      ? zeros(columns.length)
      : softmax(reading.scores(scores)).map(
          (share, column) => CORRECTION_STEP * (Number(column === labels[0]) - share),
        );
  const recipe = {
    ...recipeFor('head', options),
    supports: [],
    gains: CORRECTION_GAINS,
    goalsOf,
  };
  return yield* upTo(1, fitLayer([...heads, ...background], columns.length, recipe));
}

/** A base's stage with learned corrections, whose columns are named by `corrected`, added on. */
export function withCorrections(stage: Stage, corrections: Layer, corrected: string[]): Stage {
  const { columns } = stage;
  const weights = matrix(corrected.length, columns.length, (row, column) =>
    Number(row === column && corrected[row] === columns[column]),
  );
  return {
    ...stage,
    scores: {
      kind: 'mix',
      inputs: [passedOn(stage.scores, columns.length), { layer: corrections, weights }],
      bias: zeros(columns.length),
    },
  };
}

/** A base's stage with the genres of an open stage beside its own: what that stage calls "none" is shared out as before. */
export function withGenres(stage: Stage, added: Stage): Stage {
  const old = stage.columns.length;
  const none = added.columns.length - 1;
  const columns = [...stage.columns, ...added.columns.slice(0, none)];
  const before: MixLayer = {
    kind: 'mix',
    inputs: [passedOn(stage.scores, old)],
    bias: zeros(old),
    normalised: true,
  };
  const weights = matrix(none + 1, columns.length, (row, column) =>
    column < old ? 0 : Number(row === column - old) - Number(row === none),
  );
  return {
    ...stage,
    columns,
    scores: {
      kind: 'mix',
      inputs: [passedOn(before, columns.length), { layer: added.scores, weights }],
      bias: zeros(columns.length),
    },
  };
}
