import { ROOT } from '../../core/bookmarks/tree.ts';
import { groupBy } from '../../core/group-by.ts';
import type { Genre } from '../../core/model/genres.ts';
import { type Catalogue, isSure } from '../../store/bookmarks/catalogue.ts';
import type { Destination, Move } from '../../store/bookmarks/records.ts';
import { bookmarksWithin } from './selection.ts';

/** The bookmarks that would go into one genre's folder. */
export interface PlannedFolder {
  genre: Genre;
  name: string;
  parent: number;
  isNew: boolean;
  bookmarks: number[];
}

/** Nothing can be made in the root, so there each of the browser's own folders is organised by itself. */
function homesOf({ folders }: Catalogue, top: number): number[] {
  return top === ROOT ? [...folders.keys()].filter((folder) => folders[folder].parent === ROOT) : [top];
}

/** Sure bookmarks go into a subfolder named after their genre. Those already within it stay. */
export function planByGenre(
  catalogue: Catalogue,
  top: number,
  withSubfolders: boolean,
  nameOf: (genre: Genre) => string,
): PlannedFolder[] {
  const { folders, folderOf, carried, palette } = catalogue;
  return homesOf(catalogue, top).flatMap((parent) => {
    const movable = bookmarksWithin(catalogue, parent).filter(
      (index) =>
        isSure(catalogue, index) &&
        !folders[folderOf[index]].isLocked &&
        (withSubfolders || folderOf[index] === parent),
    );
    return [...groupBy(movable, (index) => carried[2 * index])]
      .map(([place, candidates]) => {
        const genre = palette.genres[place];
        const name = nameOf(genre);
        const existing = folders.findIndex((folder) => folder.parent === parent && folder.name === name);
        const settled = new Set(bookmarksWithin(catalogue, existing));
        const bookmarks = candidates.filter((index) => !settled.has(index));
        return { genre, name, parent, isNew: existing < 0, bookmarks };
      })
      .filter(({ bookmarks }) => bookmarks.length > 0)
      .sort((a, b) => b.bookmarks.length - a.bookmarks.length);
  });
}

/** The plan less what the user has struck out. A folder that would get nothing is not made. */
export function approvedMoves(
  { folders, folderOf, ids, urls }: Catalogue,
  plan: PlannedFolder[],
  declined: Set<number>,
): { moves: Move[]; destinations: Destination[] } {
  const approved = plan
    .map((folder) => ({ ...folder, bookmarks: folder.bookmarks.filter((index) => !declined.has(index)) }))
    .filter(({ bookmarks }) => bookmarks.length > 0);
  return {
    destinations: approved.map(({ parent, name }) => ({ parentId: folders[parent].id, name })),
    moves: approved.flatMap(({ bookmarks }, to) =>
      bookmarks.map((index) => ({ id: ids[index], url: urls[index], from: folders[folderOf[index]].id, to })),
    ),
  };
}
