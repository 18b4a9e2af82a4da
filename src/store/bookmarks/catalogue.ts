import type { Bookmark, Folder, LabelledBookmark } from '../../core/bookmarks/tree.ts';
import { carriedGenres } from '../../core/model/verdict.ts';
import type { Work } from '../../core/work.ts';
import type { Label, PaletteSummary } from '../../messages/label.ts';
import type { Visit } from './database.ts';

export const SOURCES = ['browser', 'file'] as const;
export type Source = (typeof SOURCES)[number];

export interface KnownFolder extends Folder {
  id: string;
  /** The browser lets nothing be moved into it or out of it. */
  isLocked?: boolean;
}

export interface KnownBookmark extends Bookmark {
  id: string;
}

/** The browser's bookmarks, or those of an imported file. */
export interface Collection {
  folders: KnownFolder[];
  bookmarks: KnownBookmark[];
}

export interface Entry extends KnownBookmark, LabelledBookmark {
  verdict: Label;
  outcome?: Visit['outcome'];
}

/** A labelled collection, a column for each field: that loads many times faster than as many objects. */
export interface Catalogue {
  /** A digest of all that the labels depend on. */
  stamp: string;
  palette: PaletteSummary;
  folders: KnownFolder[];
  ids: string[];
  urls: string[];
  titles: string[];
  folderOf: Int32Array;
  /** 0 where it is not known. */
  addedAt: Float64Array;
  /** For each bookmark, one for each genre of the palette. */
  probabilities: Float32Array;
  /** For each bookmark, the places in the palette of the two genres that it may carry, or NO_GENRE. */
  carried: Int8Array;
  flags: Uint8Array;
  /** Few bookmarks have these, so they are found by index. */
  outcomes: Map<number, Visit['outcome']>;
  remarks: Map<number, Pick<Bookmark, 'tags' | 'note'>>;
}

export const NO_GENRE = -1;
const SURE = 1;
const FROM_PAGE = 2;
const FROM_USER = 4;
const BATCH = 500;

export function* packCatalogue(
  head: Pick<Catalogue, 'stamp' | 'palette' | 'folders'>,
  entries: Entry[],
): Work<Catalogue> {
  const places = new Map(head.palette.genres.map(({ id }, place) => [id, place]));
  const catalogue: Catalogue = {
    ...head,
    ids: entries.map(({ id }) => id),
    urls: entries.map(({ url }) => url),
    titles: entries.map(({ title }) => title),
    folderOf: Int32Array.from(entries, ({ folder }) => folder),
    addedAt: Float64Array.from(entries, ({ addedAt }) => addedAt ?? 0),
    probabilities: new Float32Array(entries.length * places.size),
    carried: new Int8Array(2 * entries.length).fill(NO_GENRE),
    flags: new Uint8Array(entries.length),
    outcomes: new Map(),
    remarks: new Map(),
  };
  for (const [index, { verdict, outcome, tags, note }] of entries.entries()) {
    if (index % BATCH === 0) yield index / entries.length;
    for (const { id, p } of verdict.genres)
      catalogue.probabilities[index * places.size + (places.get(id) as number)] = p;
    catalogue.carried.set(
      carriedGenres(verdict).map((id) => places.get(id) as number),
      2 * index,
    );
    const source = { snippet: 0, page: FROM_PAGE, user: FROM_USER }[verdict.source];
    catalogue.flags[index] = source | (verdict.sure ? SURE : 0);
    if (outcome) catalogue.outcomes.set(index, outcome);
    if (tags || note) catalogue.remarks.set(index, { tags, note });
  }
  return catalogue;
}

export const isSure = ({ flags }: Catalogue, index: number): boolean => (flags[index] & SURE) > 0;

export function labelAt(catalogue: Catalogue, index: number): Label {
  const { palette, probabilities, carried, flags } = catalogue;
  const row = index * palette.genres.length;
  return {
    genres: palette.genres
      .map(({ id }, place) => ({ id, p: probabilities[row + place] }))
      .sort((a, b) => b.p - a.p),
    sure: isSure(catalogue, index),
    fits: carried[2 * index] !== NO_GENRE,
    blocked: false,
    source: flags[index] & FROM_USER ? 'user' : flags[index] & FROM_PAGE ? 'page' : 'snippet',
  };
}

export function entryAt(catalogue: Catalogue, index: number): Entry {
  return {
    id: catalogue.ids[index],
    url: catalogue.urls[index],
    title: catalogue.titles[index],
    folder: catalogue.folderOf[index],
    addedAt: catalogue.addedAt[index] || undefined,
    verdict: labelAt(catalogue, index),
    outcome: catalogue.outcomes.get(index),
    ...catalogue.remarks.get(index),
  };
}
