import { type BookmarkTree, contentsOf, type LabelledBookmark, ROOT } from '../bookmarks/tree.ts';
import { UNKNOWN_ADDRESS } from '../document/document.ts';
import { mapInSteps, type Work } from '../work.ts';
import type { FolderType } from './folder-types.ts';
import type { FolderVerdict } from './hierarchy.ts';
import type { Models } from './models.ts';
import { lengthOf, type Vector } from './space.ts';
import { type TermStatistics, topicVector } from './topic-space.ts';
import { topicTerms } from './topic-terms.ts';

/** What lies directly in a folder. */
export interface FolderProfile {
  type: FolderType;
  size: number;
  /** For how many of its bookmarks each genre is the best. */
  genres: Map<string, number>;
}

/** All that is needed to advise on one more page. It can be stored as it is in IndexedDB. */
export interface FilingGuide {
  /** One for each folder of the tree. The root's stands for the whole collection. */
  profiles: FolderProfile[];
  statistics: TermStatistics;
  /** For each term, the folders in whose centroids it weighs most. */
  byTerm: Map<number, { folder: number; weight: number }[]>;
  /** For each genre, the genre folders that hold the largest share of it. */
  byGenre: Map<string, { folder: number; weight: number }[]>;
}

// These caps keep advice on one page as quick among thousands of folders as among ten.
const TERMS_PER_FOLDER = 100;
const FOLDERS_PER_KEY = 30;
const CATCH_ALL_SIZE = 50;

export function sumOfVectors(vectors: Vector[]): Map<number, number> {
  const sum = new Map<number, number>();
  for (const { dimensions, weights } of vectors)
    for (let i = 0; i < dimensions.length; i++)
      sum.set(dimensions[i], (sum.get(dimensions[i]) ?? 0) + weights[i]);
  return sum;
}

function profileOf(type: FolderType, bookmarks: LabelledBookmark[]): FolderProfile {
  const genres = new Map<string, number>();
  for (const { verdict } of bookmarks)
    if (verdict.fits) genres.set(verdict.genres[0].id, (genres.get(verdict.genres[0].id) ?? 0) + 1);
  return { type, size: bookmarks.length, genres };
}

function post<Key>(
  index: Map<Key, { folder: number; weight: number }[]>,
  key: Key,
  folder: number,
  weight: number,
): void {
  const postings = index.get(key) ?? [];
  const place = postings.findLastIndex((posting) => posting.weight >= weight) + 1;
  postings.splice(place, 0, { folder, weight });
  if (postings.length > FOLDERS_PER_KEY) postings.pop();
  index.set(key, postings);
}

export function* buildFilingGuide(
  tree: BookmarkTree<LabelledBookmark>,
  { topic, statistics }: Models,
  verdicts: FolderVerdict[],
): Work<FilingGuide> {
  const byTerm: FilingGuide['byTerm'] = new Map();
  const byGenre: FilingGuide['byGenre'] = new Map();
  const profiles = yield* mapInSteps(contentsOf(tree), 10, ({ bookmarks }, folder) => {
    if (folder === ROOT) return profileOf('unclear', tree.bookmarks);
    const profile = profileOf(
      verdicts[folder].type,
      bookmarks.map((index) => tree.bookmarks[index]),
    );
    if (profile.type === 'genre')
      for (const [id, count] of profile.genres) post(byGenre, id, folder, count / profile.size);
    // A large folder with nothing beside it is where everything is dropped, and has a little of every topic.
    if (profile.type === 'unclear' && profile.size >= CATCH_ALL_SIZE) return profile;

    // Its name counts as one more bookmark, so that a new and empty folder can be suggested too.
    const name = topicVector(
      topicTerms({ address: UNKNOWN_ADDRESS, title: tree.folders[folder].name }),
      statistics,
    );
    const sum = sumOfVectors([name, ...bookmarks.map((index) => topic.vectors[index])]);
    const length = lengthOf([...sum.values()]);
    const heaviest = [...sum].sort((a, b) => b[1] - a[1]).slice(0, TERMS_PER_FOLDER);
    for (const [term, weight] of heaviest) post(byTerm, term, folder, weight / length);
    return profile;
  });
  return { profiles, statistics, byTerm, byGenre };
}
