import { type BookmarkTree, contentsOf, type LabelledBookmark } from '../bookmarks/tree.ts';
import type { Work } from '../work.ts';
import { type GenreMisfit, genreMisfit, rankFolders, type Suggestion } from './filing.ts';
import { type FilingGuide, type FolderProfile, sumOfVectors } from './filing-guide.ts';
import { MIN_FOLDER_SIZE } from './hierarchy.ts';
import { lengthOf, type Space, sumOf, type Vector } from './space.ts';

export interface Misfiled {
  /** An index into the tree's bookmarks. */
  bookmark: number;
  /** Present when it does not fit a genre folder. Otherwise it is off its folder's topic. */
  misfit?: GenreMisfit;
  /** Always present for a bookmark that is off topic: a title alone is too little to go by. */
  better?: Suggestion;
}

/** A bookmark is off topic below the first cosine to its own folder, when it reaches the second to another. */
const OFF_TOPIC = 0.02;
const CLEARLY_ON_TOPIC = 0.15;
const BATCH = 200;

/** A topic may lie in the subfolders, and then a few loose bookmarks cannot show it. */
const hasTopic = ({ type, size }: FolderProfile): boolean =>
  (type === 'topic' || type === 'both') && size >= MIN_FOLDER_SIZE;

/** Gives a member's cosine to the others, nearly: the length of the sum includes the member itself. */
function closenessTo(members: Vector[]): (member: Vector) => number {
  const sum = sumOfVectors(members);
  const length = lengthOf([...sum.values()]);
  return ({ dimensions, weights }) =>
    sumOf(weights.map((weight, at) => weight * ((sum.get(dimensions[at]) ?? 0) - weight))) / length;
}

/** The bookmarks that do not fit their topic or genre folder, in the order of their folders. */
export function* findMisfiled(
  tree: BookmarkTree<LabelledBookmark>,
  { vectors }: Space,
  guide: FilingGuide,
): Work<Misfiled[]> {
  const misfiled: Misfiled[] = [];
  let done = 0;
  for (const [folder, { bookmarks }] of contentsOf(tree).entries()) {
    const closeness = hasTopic(guide.profiles[folder])
      ? closenessTo(bookmarks.map((index) => vectors[index]))
      : undefined;
    for (const bookmark of bookmarks) {
      if (++done % BATCH === 0) yield done / tree.bookmarks.length;
      const { verdict } = tree.bookmarks[bookmark];
      const misfit = genreMisfit(guide, folder, verdict, true);
      if (!misfit && !(closeness && closeness(vectors[bookmark]) < OFF_TOPIC)) continue;
      const better = rankFolders(guide, vectors[bookmark], verdict).find((other) => other.folder !== folder);
      if (misfit || (better && better.cosine >= CLEARLY_ON_TOPIC && hasTopic(guide.profiles[better.folder])))
        misfiled.push({ bookmark, misfit, better });
    }
  }
  return misfiled;
}
