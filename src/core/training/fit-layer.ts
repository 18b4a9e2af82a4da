import { Zone } from '../document/zones.ts';
import { type Layer, type MixLayer, matrix, passedOn, widthOf, zeros } from '../model/layers.ts';
import { packTable } from '../model/term-table.ts';
import { mapInSteps, milestones, type Work } from '../work.ts';
import type { Sample } from './sample.ts';
import type { Row } from './solver.ts';
import { solveViews, type View } from './views.ts';
import {
  addTerm,
  emptyVocabulary,
  mineZones,
  type ZoneSettings,
  type ZoneVocabulary,
} from './zone-vocabulary.ts';

/** A layer whose numbers are features too. They are centred, and then count `gain` times. */
export interface Support {
  layer: Layer;
  gain: number;
}

export interface Recipe extends ZoneSettings {
  /** What an error costs against a large weight. */
  cost: number;
  supports: Support[];
  /** Parts of the document that each get a learner of their own as well. */
  views?: View[];
  /** The most terms to keep. */
  budget?: number;
  /** Scores to aim at exactly. Without it, each column is told apart from all others. */
  goalsOf?: (sample: Sample) => number[];
}

/** Where a column's score rests when nothing speaks for it: on the margin of "not this". */
const REST = -1;
/** A genre that is only acceptable counts as this much of an example. */
const ALSO_SHARE = 0.3;

function meanScores(samples: Sample[], layer: Layer): number[] {
  const means = zeros(widthOf(layer));
  for (const { reading } of samples) {
    const scores = reading.scores(layer);
    for (let i = 0; i < means.length; i++) means[i] += scores[i] / samples.length;
  }
  return means;
}

function rowOf(
  sample: Sample,
  width: number,
  { index, emphases }: ZoneVocabulary,
  centres: number[][],
  recipe: Recipe,
): Row {
  const { reading, labels, weight } = sample;
  const features: number[] = [];
  const values: number[] = [];
  for (const part of reading.parts(recipe.reach)) {
    for (let i = 0; i < part.keys.length; i++) {
      const feature = index.find(part.keys[i]);
      if (feature < 0) continue;
      features.push(feature);
      values.push(part.values[i] * emphases[feature]);
    }
  }
  let feature = emphases.length;
  recipe.supports.forEach(({ layer, gain }, support) => {
    reading.scores(layer).forEach((score, i) => {
      features.push(feature++);
      values.push(gain * (score - centres[support][i]));
    });
  });
  const columns = zeros(width);
  return {
    features: new Int32Array(features),
    values: new Float32Array(values),
    goals: recipe.goalsOf?.(sample) ?? columns.map((_, column) => (labels.includes(column) ? 1 : -1) - REST),
    costs: columns.map((_, column) => recipe.cost * weight * (labels.indexOf(column) > 0 ? ALSO_SHARE : 1)),
  };
}

/** The terms on which the learner put most weight. */
function strongest(
  { index, emphases, zones }: ZoneVocabulary,
  weights: Float32Array[],
  budget: number,
): ZoneVocabulary {
  const strengths = emphases.map((_, feature) =>
    weights.reduce((sum, column) => sum + column[feature] ** 2, 0),
  );
  const kept = emptyVocabulary();
  for (const feature of [...strengths.keys()].sort((a, b) => strengths[b] - strengths[a]).slice(0, budget)) {
    addTerm(kept, index.keys[feature], zones[feature], emphases[feature]);
  }
  return kept;
}

function asLayer(
  { index, emphases }: ZoneVocabulary,
  weights: Float32Array[],
  centres: number[][],
  recipe: Recipe,
): MixLayer {
  const width = weights.length;
  const full = new Float32Array(emphases.length * width);
  for (let feature = 0; feature < emphases.length; feature++) {
    for (let column = 0; column < width; column++)
      full[feature * width + column] = weights[column][feature] * emphases[feature];
  }
  const inputs = [
    passedOn({ kind: 'terms', reach: recipe.reach, table: packTable(index.keys, full, width) }, width),
  ];
  const bias = zeros(width).fill(recipe.goalsOf ? 0 : REST);
  let first = emphases.length;
  recipe.supports.forEach(({ layer, gain }, support) => {
    const mixed = matrix(widthOf(layer), width, (row, column) => gain * weights[column][first + row]);
    for (const [row, rowWeights] of mixed.entries())
      for (const column of bias.keys()) bias[column] -= rowWeights[column] * centres[support][row];
    inputs.push({ layer, weights: mixed });
    first += mixed.length;
  });
  return { kind: 'mix', inputs, bias };
}

/** Mines the zones' vocabularies and weighs them. The scores are margins, not yet log odds. */
export function* fitLayer(samples: Sample[], width: number, recipe: Recipe): Work<MixLayer> {
  const upTo = milestones();
  const { supports, views = [], budget = Infinity } = recipe;
  const originals = samples.filter(({ repeat }) => !repeat);
  const mined = yield* upTo(0.3, mineZones(originals, width, recipe));
  const scoreSupports = ({ reading }: Sample): number[][] =>
    supports.map(({ layer }) => reading.scores(layer));
  yield* upTo(0.4, mapInSteps(samples, 5, scoreSupports));
  const centres = supports.map(({ layer }) => meanScores(samples, layer));
  // For the views, word vectors belong to the zone that they read, and other supports to the running text.
  const supportZones = supports.flatMap(({ layer }) =>
    zeros(widthOf(layer)).fill(layer.kind === 'vectors' ? layer.zones[0] : Zone.snippet),
  );

  function* weigh(vocabulary: ZoneVocabulary): Work<Float32Array[]> {
    const upTo = milestones();
    const toRow = (sample: Sample): Row => rowOf(sample, width, vocabulary, centres, recipe);
    const rows = yield* upTo(0.2, mapInSteps(samples, 5, toRow));
    const loss = recipe.goalsOf ? 'squared' : 'hinge';
    return yield* upTo(1, solveViews(rows, [...vocabulary.zones, ...supportZones], width, views, loss));
  }

  const kept =
    mined.emphases.length > budget ? strongest(mined, yield* upTo(0.7, weigh(mined)), budget) : mined;
  return asLayer(kept, yield* upTo(1, weigh(kept)), centres, recipe);
}
