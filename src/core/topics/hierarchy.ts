import { type BookmarkTree, ROOT } from '../bookmarks/tree.ts';
import { type Random, seededRandom } from '../random.ts';
import type { Work } from '../work.ts';
import { type FolderType, folderType, type Summary, summarise } from './folder-types.ts';
import { modelFit } from './instruments.ts';
import type { ByModel } from './models.ts';
import { sampleOf } from './sampling.ts';
import { type Density, testDensities } from './significance.ts';
import type { Space } from './space.ts';
import { Subtrees } from './subtrees.ts';

/** A folder with fewer bookmarks is `unclear`. */
export const MIN_FOLDER_SIZE = 5;
/** idf wipes out the words of a folder that is this much of the collection, so finding no topic proves nothing. */
const NEARLY_ALL = 0.8;
// Seeded samples of these sizes stand in for more.
const SAMPLED_BOOKMARKS = 50;
const SAMPLED_REST = 200;
const FITTED_FOLDERS = 16;
const FITTED_BOOKMARKS = 30;

/** The subfolders of one folder, taken as a categorization. */
export interface Level extends Summary {
  /** The F-measure of k-means under each model. */
  fit: ByModel<number>;
}

export interface FolderVerdict {
  /** Its bookmarks, those in subfolders included. */
  size: number;
  type: FolderType;
  /** Absent when the folder is `unclear`. */
  density?: ByModel<Density>;
  /** Present when at least two subfolders could be judged. */
  level?: Level;
}

/** Its summary is of all judged folders, on every level. */
export interface HierarchyVerdict extends Summary {
  /** One for each folder of the tree. The root is `unclear`: nothing lies beside it. */
  folders: FolderVerdict[];
}

/**
 * Samples of a folder's judged subfolders, and of what they are compared with: everything else in the
 * folder, or, where that is too little, the rest of the collection.
 */
function sampleLevel(
  subtrees: Subtrees,
  parent: number,
  judged: number[],
  random: Random,
): { categories: number[][]; loose: number[] } {
  const { folders, bookmarks } = subtrees.contents[parent];
  const sample = (folder: number): number[] => subtrees.sampleWithin(folder, SAMPLED_BOOKMARKS, random);
  const categories = judged.map(sample);
  const others = [
    ...bookmarks,
    ...folders.filter((folder) => subtrees.sizes[folder] < MIN_FOLDER_SIZE).flatMap(sample),
  ];
  const isAlone = judged.length === 1 && others.length < MIN_FOLDER_SIZE;
  const loose = isAlone
    ? others.concat(subtrees.sampleOutside(parent, SAMPLED_REST, random))
    : sampleOf(others, SAMPLED_REST, random);
  return { categories, loose };
}

/** Judges each folder among its siblings, from the deepest level up. The same tree gives the same verdicts. */
export function* judgeHierarchy(tree: BookmarkTree, models: ByModel<Space>): Work<HierarchyVerdict> {
  const subtrees = new Subtrees(tree);
  const folders = subtrees.sizes.map((size): FolderVerdict => ({ size, type: 'unclear' }));
  let fitLeadSum = 0;

  for (let parent = folders.length - 1; parent >= ROOT; parent--) {
    const judged = subtrees.contents[parent].folders.filter(
      (folder) => folders[folder].size >= MIN_FOLDER_SIZE,
    );
    if (judged.length === 0) continue;
    // A seed for each level keeps its verdicts from wavering when another level changes.
    const random = seededRandom(judged.length);
    const { categories, loose } = sampleLevel(subtrees, parent, judged, random);
    if (judged.length === 1 && loose.length < MIN_FOLDER_SIZE) continue;

    const progress = 1 - (parent + 1) / folders.length;
    const topic = testDensities(models.topic, categories, loose, random);
    yield progress;
    const genre = testDensities(models.genre, categories, loose, random);
    yield progress;
    const densities = judged.flatMap((folder, index) => {
      const density = { topic: topic[index], genre: genre[index] };
      const type = folderType(density);
      if (type === 'neither' && folders[folder].size > NEARLY_ALL * tree.bookmarks.length) return [];
      Object.assign(folders[folder], { density, type });
      return density;
    });
    if (judged.length < 2) continue;

    const fitted = sampleOf(categories, FITTED_FOLDERS, random).map((members) =>
      members.slice(0, FITTED_BOOKMARKS),
    );
    const fit = {
      topic: modelFit(models.topic, fitted, random),
      genre: modelFit(models.genre, fitted, random),
    };
    folders[parent].level = { ...summarise(densities, fit.topic - fit.genre), fit };
    fitLeadSum += judged.length * (fit.topic - fit.genre);
    yield progress;
  }
  const densities = folders.flatMap(({ density }) => density ?? []);
  return { ...summarise(densities, fitLeadSum / (densities.length || 1)), folders };
}
