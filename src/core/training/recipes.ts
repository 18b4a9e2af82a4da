import { Zone } from '../document/zones.ts';
import { layersUnder, type Reach } from '../model/layers.ts';
import type { Recipe, Support } from './fit-layer.ts';
import type { TrainingOptions } from './options.ts';

// Every number in this file was chosen on validation data; docs/model.md says how.

interface Tuning extends Pick<Recipe, 'size' | 'manyDocuments' | 'cost' | 'rarity' | 'telling' | 'gains'> {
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

/** The head counts for less here, since the page stage also starts from the snippet stage's scores. */
const PAGE_GAINS: Recipe['gains'] = {
  site: 0.35,
  hostGrams: 0.35,
  path: 0.6,
  pathGrams: 0.6,
  pathShape: 0.6,
  title: 0.7,
  titlePairs: 0.5,
  titleShape: 0.4,
  snippet: 0.55,
  snippetPairs: 0.35,
  snippetShape: 0.3,
  text: 1.5,
  linkTarget: 1.3,
  control: 0.7,
  layout: 0.8,
  menu: 0.7,
  openings: 1.5,
  rhythm: 1.8,
};

const HEAD_VIEWS: Recipe['views'] = [
  {
    share: 0.3,
    zones: [Zone.known, Zone.fileType, Zone.site, Zone.hostGrams, Zone.path, Zone.pathGrams, Zone.pathShape],
  },
  {
    share: 0.25,
    zones: [
      Zone.known,
      Zone.fileType,
      Zone.title,
      Zone.titlePairs,
      Zone.titleShape,
      Zone.snippet,
      Zone.snippetPairs,
      Zone.snippetShape,
    ],
  },
];

// From scratch, a corpus must speak for itself.
const SCRATCH_HEAD: Tuning = {
  size: 6000,
  manyDocuments: 1500,
  cost: 0.25,
  rarity: 0.9,
  telling: 0.25,
  gains: HEAD_GAINS,
  vectorZones: [[Zone.path], [Zone.title], [Zone.snippet]],
  vectorGain: 0.9,
};
/** With tens of thousands of examples, each counts for less, and a known site for more. */
const THOROUGH_HEAD: Tuning = {
  ...SCRATCH_HEAD,
  size: 12_000,
  cost: 0.15,
  gains: { ...HEAD_GAINS, site: 1.6, hostGrams: 1.1 },
};
const SCRATCH_PAGE: Tuning = {
  size: 800,
  manyDocuments: 1500,
  cost: 0.5,
  rarity: 0.2,
  telling: 0.4,
  gains: PAGE_GAINS,
  vectorZones: [[Zone.text], [Zone.heading, Zone.title]],
  vectorGain: 0.2,
};

// A few examples say little in their own words, and much through the base's scores and vectors.
const PERSONAL_HEAD: Tuning = {
  size: 6000,
  manyDocuments: 1500,
  cost: 0.5,
  rarity: 1,
  telling: 0,
  gains: HEAD_GAINS,
  vectorZones: [[Zone.path, Zone.title, Zone.snippet]],
  vectorGain: 0.7,
  baseGain: 0.2,
};
const PERSONAL_PAGE: Tuning = {
  size: 250,
  manyDocuments: 30,
  cost: 1,
  rarity: 0.1,
  telling: 0.9,
  gains: { ...PAGE_GAINS, layout: 1.4, meta: 1.5 },
  vectorZones: [[Zone.text]],
  vectorGain: 0.27,
  baseGain: 0.14,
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

function tuningFor(reach: Reach, { base, thorough }: TrainingOptions): Tuning {
  if (reach === 'page') return base ? PERSONAL_PAGE : SCRATCH_PAGE;
  if (base) return PERSONAL_HEAD;
  return thorough ? THOROUGH_HEAD : SCRATCH_HEAD;
}

export function recipeFor(reach: Reach, options: TrainingOptions): Recipe {
  const { miner = 'modified-popescul', vocabularySize, banned, budget } = options;
  const tuning = tuningFor(reach, options);
  const supports = supportsFor(reach, tuning, options);
  return {
    ...tuning,
    reach,
    miner,
    banned,
    supports,
    views: options.thorough && reach === 'head' ? HEAD_VIEWS : [],
    size: vocabularySize ?? tuning.size,
    budget: budget?.[reach],
  };
}
