import { type Folder, ROOT } from '../../core/bookmarks/tree.ts';
import { type Catalogue, NO_GENRE } from '../../store/bookmarks/catalogue.ts';
import type { LinkState } from '../../store/bookmarks/records.ts';
import { linkState } from '../../store/bookmarks/visits.ts';

/** For each folder, whether it is `top` or lies within it. */
function foldersWithin(folders: Folder[], top: number): boolean[] {
  const within: boolean[] = [];
  for (const { parent } of folders) within.push(within.length === top || within[parent] === true);
  return within;
}

/** The indexes of the bookmarks in a folder and its subfolders. */
export function bookmarksWithin({ folders, folderOf }: Catalogue, top: number): number[] {
  const within = foldersWithin(folders, top);
  const indexes: number[] = [];
  for (let index = 0; index < folderOf.length; index++) if (within[folderOf[index]]) indexes.push(index);
  return indexes;
}

export interface Branch {
  folder: number;
  /** 0 for the root. */
  depth: number;
  /** Its bookmarks, those of its subfolders included. */
  size: number;
  children: Branch[];
}

/** A branch for each folder, by its index. */
export function branchesOf(folders: Folder[], folderOf: Iterable<number> = []): Branch[] {
  const branches: Branch[] = [];
  for (const [folder, { parent }] of folders.entries()) {
    branches.push({ folder, depth: folder === ROOT ? 0 : branches[parent].depth + 1, size: 0, children: [] });
    branches[parent]?.children.push(branches[folder]);
  }
  for (const folder of folderOf) branches[folder].size++;
  for (let folder = folders.length - 1; folder > ROOT; folder--)
    branches[folders[folder].parent].size += branches[folder].size;
  return branches;
}

/** A branch and all below it, as a tree shows them from top to bottom. */
export const unfold = (branch: Branch, isOpen: (branch: Branch) => boolean = () => true): Branch[] => [
  branch,
  ...(isOpen(branch) ? branch.children.flatMap((child) => unfold(child, isOpen)) : []),
];

/** How many bookmarks carry each genre, by its place in the palette or NO_GENRE. */
export function genreCounts({ carried, palette }: Catalogue, indexes: number[]): Map<number, number> {
  // A map would take several times as long to count in. Places are shifted, since NO_GENRE is negative.
  const counts = new Int32Array(palette.genres.length - NO_GENRE);
  for (const index of indexes) {
    counts[carried[2 * index] - NO_GENRE]++;
    if (carried[2 * index + 1] !== NO_GENRE) counts[carried[2 * index + 1] - NO_GENRE]++;
  }
  return new Map([...counts].flatMap((count, at) => (count > 0 ? [[at + NO_GENRE, count]] : [])));
}

export function withGenres({ carried }: Catalogue, indexes: number[], places: number[]): number[] {
  if (places.length === 0) return indexes;
  const seconds = places.filter((place) => place !== NO_GENRE);
  return indexes.filter(
    (index) => places.includes(carried[2 * index]) || seconds.includes(carried[2 * index + 1]),
  );
}

export const withState = ({ outcomes }: Catalogue, indexes: number[], state?: LinkState): number[] =>
  state ? indexes.filter((index) => linkState(outcomes.get(index)) === state) : indexes;
