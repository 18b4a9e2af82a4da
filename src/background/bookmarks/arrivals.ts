import type { Catalogue } from '../../store/bookmarks/catalogue.ts';

type Filing = Pick<Catalogue, 'ids' | 'urls' | 'folders' | 'folderOf' | 'addedAt'>;

/** More at once is a sync, a restore or an import, and not a person filing pages. */
const MOST_BY_HAND = 5;
const AT_ONCE_MS = 3000;
/** A browser's star button saves a bookmark first, and moves it when the user has picked a folder. */
const NEW_FOR_MS = 10 * 60_000;

const filingAt = ({ ids, urls, folders, folderOf }: Filing, index: number): string =>
  `${ids[index]} ${folders[folderOf[index]].id} ${urls[index]}`;

/** The ids of the new bookmarks that someone has put into a folder between two catalogues. */
export function arrivalsBetween(before: Filing, after: Filing, now: number): string[] {
  const known = new Set(before.ids.map((_, index) => filingAt(before, index)));
  const changed = [...after.ids.keys()].filter((index) => !known.has(filingAt(after, index)));
  if (changed.length > MOST_BY_HAND) return [];
  return changed.filter((index) => now - after.addedAt[index] < NEW_FOR_MS).map((index) => after.ids[index]);
}

/** A catalogue may be made just as a burst begins or ends, and then only the dates give the burst away. */
export function cameInBurst({ ids, addedAt }: Filing, id: string): boolean {
  const time = addedAt[ids.indexOf(id)];
  return addedAt.filter((other) => Math.abs(other - time) < AT_ONCE_MS).length > MOST_BY_HAND;
}
