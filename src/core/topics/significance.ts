import type { Random } from '../random.ts';
import { relativeDensity } from './instruments.ts';
import { sampleBelow } from './sampling.ts';
import { type Space, sumOf } from './space.ts';

const SHUFFLES = 199;
const SAMPLED_OUTSIDERS = 100;
/** Sums in another order differ by this much, and still tie. */
const ROUNDING = 1e-9;

/** How alike a folder's pages are under one model. */
export interface Density {
  /** The paper's relative density ρ. */
  rho: number;
  /** Their mean similarity on a scale from that to other folders’ pages, 0, to that of identical pages, 1. */
  excess: number;
  /** How often a shuffled folder of the same size is as dense. */
  p: number;
}

type Similarity = (a: number, b: number) => number;

const pairsAmong = (count: number): number => (count * (count - 1)) / 2;

/** Similarity by place in the pool. A small pool's pairs are dealt again and again, and so are kept. */
function similarityIn({ vectors, similarity }: Space, pool: number[], dealtPairs: number): Similarity {
  const own = pool.map((document) => vectors[document]);
  if (pairsAmong(pool.length) > dealtPairs) return (a, b) => similarity(own[a], own[b]);
  const kept = new Float64Array(pairsAmong(pool.length));
  for (let a = 1, at = 0; a < own.length; a++)
    for (let b = 0; b < a; b++) kept[at++] = similarity(own[a], own[b]);
  return (a, b) => kept[a > b ? pairsAmong(a) + b : pairsAmong(b) + a];
}

function edgeWeight(similarity: Similarity, start: number, size: number): number {
  let weight = 0;
  for (let a = start + 1; a < start + size; a++) for (let b = start; b < a; b++) weight += similarity(a, b);
  return weight;
}

function meanToOutsiders(
  similarity: Similarity,
  start: number,
  size: number,
  poolSize: number,
  random: Random,
): number {
  const outsiders = sampleBelow(poolSize - size, SAMPLED_OUTSIDERS, random).map((at) =>
    at < start ? at : at + size,
  );
  let weight = 0;
  for (const outsider of outsiders)
    for (let member = start; member < start + size; member++) weight += similarity(member, outsider);
  return weight / (size * outsiders.length);
}

/**
 * Deals folders at random, and gives the mean similarity of each one's first 0, 1, 2… pages: NaN while there
 * is no pair. Two pages that really share a folder are not counted, or else one very dense folder would raise
 * the bar for all its siblings.
 */
function deal(similarity: Similarity, owners: number[], size: number, random: Random): Float64Array[] {
  const deck = Int32Array.from(owners.keys());
  return Array.from({ length: SHUFFLES }, () => {
    const means = new Float64Array(size + 1).fill(Number.NaN);
    for (let held = 0, weight = 0, pairs = 0; held < size; held++) {
      const at = held + Math.floor(random() * (deck.length - held));
      const drawn = deck[at];
      deck[at] = deck[held];
      deck[held] = drawn;
      for (let other = 0; other < held; other++) {
        if (owners[deck[other]] === owners[drawn]) continue;
        weight += similarity(drawn, deck[other]);
        pairs++;
      }
      means[held + 1] = weight / pairs;
    }
    return means;
  });
}

/** Tests each category against folders of its size that are dealt from all categories and the loose documents. */
export function testDensities(
  space: Space,
  categories: number[][],
  loose: number[],
  random: Random,
): Density[] {
  const pool = categories.flat().concat(loose);
  const owners = categories
    .flatMap((members, category) => members.map(() => category))
    .concat(loose.map((_, index) => -1 - index));
  const sizes = categories.map(({ length }) => length);
  const largest = Math.max(...new Set(sizes));
  const similarity = similarityIn(space, pool, SHUFFLES * pairsAmong(largest));
  const deals = deal(similarity, owners, largest, random);
  const dealtOfSize = (size: number): number[] => deals.map((means) => means[size]).filter(Number.isFinite);
  const largestDealt = dealtOfSize(largest);
  const chance = sumOf(largestDealt) / largestDealt.length;

  const starts = [0];
  for (const [category, size] of sizes.entries()) starts.push(starts[category] + size);
  const weights = sizes.map((size, category) => edgeWeight(similarity, starts[category], size));
  const pairsBetween = pairsAmong(pool.length) - sumOf(sizes.map(pairsAmong));
  const whole = { size: pool.length, edgeWeight: sumOf(weights) + chance * pairsBetween };

  return sizes.map((size, category) => {
    const mean = weights[category] / pairsAmong(size);
    const outside = meanToOutsiders(similarity, starts[category], size, pool.length, random);
    const dealt = dealtOfSize(size);
    return {
      rho: relativeDensity({ size, edgeWeight: weights[category] }, whole),
      excess: (mean - outside) / Math.max(1 - outside, ROUNDING),
      p: (1 + dealt.filter((other) => other >= mean - ROUNDING).length) / (1 + dealt.length),
    };
  });
}
