import { homogeneity } from './instruments.ts';
import type { ByModel } from './models.ts';
import type { Density } from './significance.ts';
import { sumOf } from './space.ts';

export type FolderType = 'topic' | 'genre' | 'both' | 'neither' | 'unclear';
export type CollectionType = 'topic' | 'genre' | 'mixed' | 'unclear';

const SIGNIFICANT = 0.03;
/** Titles on one topic share a word or two, while pages of one genre have nearly the same scores. */
const TOPIC_SCALE = 10;
/** A smaller effect is not worth a word, and a larger one is as plain as can be. */
const LEAST_EFFECT = 0.08;
const FULL_EFFECT = 0.9;
/** Most topic folders lean to some genre by the way, so `both` asks for strong effects of like size. */
const LIKE_SIZE = 0.15;
const BOTH_FROM = 0.5;

/** A collection has a type when more than this share of its folders have one. */
const TYPED_SHARE = 1 / 3;
/** The paper counts a categorization as of one type while at most one folder in five is of the other. */
const FOLDERS_PER_EXCEPTION = 5;
/** A folder is an exception only when its own effect is twice the other. */
const DECISIVE = 0.5;
/** Such a difference in fit, on the majority's side, outweighs a single exception, or folders that show no type. */
const CLEAR_FIT = 0.1;

function effectOf({ excess, p }: Density, scale: number): number {
  return p <= SIGNIFICANT && scale * excess >= LEAST_EFFECT ? Math.min(scale * excess, FULL_EFFECT) : 0;
}

/** How far each model sets a folder apart from chance, on one scale from 0 to 1. */
export function strengthsOf({ topic, genre }: ByModel<Density>): ByModel<number> {
  return { topic: effectOf(topic, TOPIC_SCALE) / FULL_EFFECT, genre: effectOf(genre, 1) / FULL_EFFECT };
}

/** From 1, for topic alone, to −1, for genre alone. Undefined when neither has an effect. */
function leaningOf(density: ByModel<Density>): number | undefined {
  const { topic, genre } = strengthsOf(density);
  return topic > 0 || genre > 0 ? (topic - genre) / Math.max(topic, genre) : undefined;
}

export function folderType(density: ByModel<Density>): FolderType {
  const leaning = leaningOf(density);
  if (leaning === undefined) return 'neither';
  if (Math.abs(leaning) <= LIKE_SIZE && strengthsOf(density).genre >= BOTH_FROM) return 'both';
  return leaning > 0 ? 'topic' : 'genre';
}

export interface Summary {
  type: CollectionType;
  /** τ̄: 1 when the folders all lean to one type, towards 0 as the types mix; 0 when unclear. */
  homogeneity: number;
}

/**
 * Sums up tested folders; `fitLead` is F under the topic model less F under the genre model. τ̄ is taken over
 * the leanings, since the sign of the bare ρT − ρG depends more on a folder's size than on its type.
 */
export function summarise(folders: ByModel<Density>[], fitLead: number): Summary {
  const leanings = folders.flatMap((density) => leaningOf(density) ?? []);
  const type = collectionType(leanings, folders.length, fitLead);
  return { type, homogeneity: type === 'unclear' ? 0 : homogeneity(leanings) };
}

function collectionType(leanings: number[], tested: number, fitLead: number): CollectionType {
  // The folders vote, so that a level never contradicts them. The fit breaks a tie.
  const lead = Math.sign(sumOf(leanings.map(Math.sign)) || fitLead);
  const isClearFit = lead * fitLead >= CLEAR_FIT;
  if (leanings.length <= (isClearFit ? 0 : TYPED_SHARE * tested)) return 'unclear';
  const exceptions = Math.min(
    leanings.filter((leaning) => leaning >= DECISIVE).length,
    leanings.filter((leaning) => leaning <= -DECISIVE).length,
  );
  const isOutweighed = exceptions === 1 && leanings.length > 2 && isClearFit;
  if (exceptions * FOLDERS_PER_EXCEPTION > leanings.length && !isOutweighed) return 'mixed';
  return lead > 0 ? 'topic' : lead < 0 ? 'genre' : 'unclear';
}
