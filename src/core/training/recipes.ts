import { Zone } from '../document/zones.ts';
import { layersUnder, type Reach } from '../model/layers.ts';
import type { Recipe, Support } from './fit-layer.ts';
import type { TrainingOptions } from './options.ts';

// Every number in this file was chosen on validation data; docs/model.md says how.

interface Tuning extends Pick<Recipe, 'size' | 'cost' | 'rarity' | 'telling' | 'gains'> {
  /** The zones whose words share a sum of vectors. */
  vectorZones: number[][];
  vectorGain: number;
  baseGain?: number;
}

const HEAD_GAINS: Recipe['gains'] = {
  path: 0.8,
  title: 1.2,
  titleShape: 0.7,
  snippet: 1.3,
  snippetPairs: 0.8,
  snippetShape: 0.7,
  fileType: 3,
};

// From scratch, a corpus must speak for itself.
const SCRATCH_HEAD: Tuning = {
  size: 6000,
  cost: 0.25,
  rarity: 1,
  telling: 0.15,
  gains: HEAD_GAINS,
  vectorZones: [[Zone.path], [Zone.title], [Zone.snippet]],
  vectorGain: 0.45,
};
const SCRATCH_PAGE: Tuning = {
  size: 600,
  cost: 0.25,
  rarity: 0.5,
  telling: 0.15,
  gains: HEAD_GAINS,
  vectorZones: [],
  vectorGain: 0,
};

// A few examples say little in their own words, and much through the base's scores and vectors.
const PERSONAL_HEAD: Tuning = {
  size: 6000,
  cost: 1,
  rarity: 1,
  telling: 0,
  gains: HEAD_GAINS,
  vectorZones: [[Zone.path, Zone.title, Zone.snippet]],
  vectorGain: 0.7,
  baseGain: 0.2,
};
const PERSONAL_PAGE: Tuning = {
  size: 600,
  cost: 1,
  rarity: 0.5,
  telling: 0,
  gains: HEAD_GAINS,
  vectorZones: [[Zone.text]],
  vectorGain: 0.3,
  baseGain: 0.15,
};

function supportsFor(
  reach: Reach,
  { vectorZones, vectorGain, baseGain = 0 }: Tuning,
  { base, vectors }: TrainingOptions,
): Support[] {
  const table = base
    ? layersUnder([base.snippet.scores]).find((layer) => layer.kind === 'vectors')?.table
    : vectors;
  const supports: Support[] = table
    ? vectorZones.map((zones) => ({ layer: { kind: 'vectors', zones, table }, gain: vectorGain }))
    : [];
  if (!base) return supports;
  const stage = (reach === 'page' && base.page) || base.snippet;
  return [{ layer: stage.scores, gain: baseGain }, ...supports];
}

export function recipeFor(reach: Reach, options: TrainingOptions): Recipe {
  const { base, miner = 'modified-popescul', vocabularySize, banned, budget } = options;
  const tuning = (
    base ? { head: PERSONAL_HEAD, page: PERSONAL_PAGE } : { head: SCRATCH_HEAD, page: SCRATCH_PAGE }
  )[reach];
  const supports = supportsFor(reach, tuning, options);
  return {
    ...tuning,
    reach,
    miner,
    banned,
    supports,
    size: vocabularySize ?? tuning.size,
    budget: budget?.[reach],
  };
}
