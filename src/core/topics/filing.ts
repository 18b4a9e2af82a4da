import { ROOT } from '../bookmarks/tree.ts';
import type { WebDocument } from '../document/document.ts';
import type { Verdict } from '../model/verdict.ts';
import type { FilingGuide, FolderProfile } from './filing-guide.ts';
import { MIN_FOLDER_SIZE } from './hierarchy.ts';
import { sumOf, type Vector } from './space.ts';
import { topicVector } from './topic-space.ts';
import { topicTerms } from './topic-terms.ts';

export interface Suggestion {
  folder: number;
  /** What the page shares with the folder. */
  reason: 'topic' | 'genre' | 'both';
  /** The page's cosine to the folder's centroid. */
  cosine: number;
  score: number;
}

/** "This looks like a Shop; the folder holds Help." */
export interface GenreMisfit {
  looksLike: string;
  /** Most frequent first. */
  holds: string[];
}

/** From this cosine on, a page is on a folder's topic. */
const ON_TOPIC = 0.08;
const TOPIC_WEIGHT = 15;
/** Imagined bookmarks of the whole collection's mix, which keep a small folder's mix from counting too much. */
const SMOOTHING = 3;

/** A folder holds each genre that has this share of it, provided that they make up most of it. */
const HELD_SHARE = 0.2;
const MOST = 0.6;
/** A folder that has a topic as well may be of one genre only by the way. */
const NEARLY_ALL = 0.8;
/** A genre is foreign to a folder up to this share, and a page to the held genres up to this probability. */
const FOREIGN_SHARE = 0.1;
const FOREIGN_PROBABILITY = 0.05;

/** The genres that a genre folder is for; none for any other folder. */
export function heldGenres(profile: FolderProfile): string[] {
  if (profile.size < MIN_FOLDER_SIZE || (profile.type !== 'genre' && profile.type !== 'both')) return [];
  const held = [...profile.genres]
    .filter(([, count]) => count >= HELD_SHARE * profile.size)
    .sort((a, b) => b[1] - a[1]);
  const isMost =
    sumOf(held.map(([, count]) => count)) >= (profile.type === 'both' ? NEARLY_ALL : MOST) * profile.size;
  return isMost ? held.map(([id]) => id) : [];
}

/** Says so when a page clearly does not fit a genre folder. `isCounted`: the guide was built with it in there. */
export function genreMisfit(
  { profiles }: FilingGuide,
  folder: number,
  verdict: Verdict,
  isCounted = false,
): GenreMisfit | undefined {
  const profile = profiles[folder];
  const holds = verdict.sure ? heldGenres(profile) : [];
  if (holds.length === 0) return undefined;
  const looksLike = verdict.genres[0].id;
  const alike = (profile.genres.get(looksLike) ?? 0) - Number(isCounted);
  const asHeld = sumOf(verdict.genres.filter(({ id }) => holds.includes(id)).map(({ p }) => p));
  return alike <= FOREIGN_SHARE * profile.size && asHeld <= FOREIGN_PROBABILITY
    ? { looksLike, holds }
    : undefined;
}

/** How much likelier the page's genre is in the folder than in the whole collection. */
function genreLift({ genres, size }: FolderProfile, whole: FolderProfile, verdict: Verdict): number {
  if (!verdict.fits) return 1;
  return verdict.genres.reduce((lift, { id, p }) => {
    const usual = ((whole.genres.get(id) ?? 0) + 1) / (whole.size + verdict.genres.length);
    return lift + (p * ((genres.get(id) ?? 0) / usual + SMOOTHING)) / (size + SMOOTHING);
  }, 0);
}

/** The folders that suit a page's topic vector and verdict, best first. */
export function rankFolders(
  guide: FilingGuide,
  { dimensions, weights }: Vector,
  verdict: Verdict,
): Suggestion[] {
  const best = verdict.fits ? verdict.genres[0].id : '';
  const cosines = new Map(guide.byGenre.get(best)?.map(({ folder }) => [folder, 0]));
  dimensions.forEach((term, at) => {
    for (const { folder, weight } of guide.byTerm.get(term) ?? [])
      cosines.set(folder, (cosines.get(folder) ?? 0) + weight * weights[at]);
  });

  const suggestions: Suggestion[] = [];
  for (const [folder, cosine] of cosines) {
    const profile = guide.profiles[folder];
    const isOnTopic = cosine >= ON_TOPIC;
    const isOfGenre = heldGenres(profile).includes(best);
    const suits = isOnTopic ? !genreMisfit(guide, folder, verdict) : isOfGenre && profile.type === 'genre';
    if (!suits) continue;
    const score = TOPIC_WEIGHT * cosine + Math.log(genreLift(profile, guide.profiles[ROOT], verdict));
    suggestions.push({ folder, reason: !isOfGenre ? 'topic' : isOnTopic ? 'both' : 'genre', cosine, score });
  }
  return suggestions.sort((a, b) => b.score - a.score);
}

/** Folders for a page, by topic and genre together, best first. None when nothing suits it. */
export function suggestFolders(guide: FilingGuide, document: WebDocument, verdict: Verdict): Suggestion[] {
  return rankFolders(guide, topicVector(topicTerms(document), guide.statistics), verdict);
}
