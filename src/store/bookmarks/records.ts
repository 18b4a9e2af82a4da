import type { Genre } from '../../core/model/genres.ts';
import type { Suggestion } from '../../core/topics/filing.ts';
import type { FilingGuide } from '../../core/topics/filing-guide.ts';
import type { HierarchyVerdict } from '../../core/topics/hierarchy.ts';
import type { Catalogue, Collection, KnownFolder, Source } from './catalogue.ts';
import { defineRecord, type StoredRecord } from './database.ts';

const forEachSource = <Value>(name: string): Record<Source, StoredRecord<Value>> => ({
  browser: defineRecord(`browser ${name}`),
  file: defineRecord(`file ${name}`),
});

export const importedCollection = defineRecord<Collection>('file collection');
export const importReport = defineRecord<{ name: string; read: number; skipped: number }>('file report');

export const catalogues = forEachSource<Catalogue>('catalogue');

export interface Place {
  id: string;
  path: string[];
}

export interface SuggestedPlace extends Place {
  reason: Suggestion['reason'];
}

/** A bookmark that looks misfiled. */
export interface Stray {
  id: string;
  url: string;
  title: string;
  place: Place;
  /** Present when it does not fit a genre folder. Otherwise it is off its folder's topic. */
  misfit?: { looksLike: Genre; holds: Genre[] };
  better?: SuggestedPlace;
}

/** It refers to nothing in the catalogue by index, so it can stay on show while the next is worked out. */
export interface Findings {
  /** That of the catalogue that was analysed. */
  stamp: string;
  folders: KnownFolder[];
  verdict: HierarchyVerdict;
  /** For each folder, the genres that it is for. */
  held: Genre[][];
  strays: Stray[];
}

export const findings = forEachSource<Findings>('findings');

/** What advises on a folder in the browser, and the genres that it was built for. */
export const filingGuide = defineRecord<{ guide: FilingGuide; folders: KnownFolder[]; genres: Genre[] }>(
  'guide',
);

/** The ids of new bookmarks that are still to be judged, and the notices about those that did not fit. */
export const inbox = defineRecord<{ arrivals: string[]; notices: Stray[] }>('inbox');

/** What the user is told of a page that was asked for. Only `unchecked` ones are ever asked for again. */
export const LINK_STATES = ['read', 'dead', 'blocked', 'unchecked'] as const;
export type LinkState = (typeof LINK_STATES)[number];

export interface ReadingJob {
  /** Tells one job from the next, and its visits from earlier ones. */
  startedAt: number;
  /** Empty for a whole collection. */
  folderName: string;
  state: 'running' | 'paused' | 'done';
  total: number;
  counts: Record<LinkState, number>;
  /** Why it paused by itself. */
  failure?: string;
}

export const readingJob = defineRecord<ReadingJob>('reading job');
export const readingList = defineRecord<string[]>('reading list');

/** An existing folder by its id, or a folder by its name, which is made if it is missing. */
export type Destination = { id: string } | { parentId: string; name: string };

export interface Move {
  id: string;
  /** An id could pass to another bookmark, so the address must agree too. */
  url: string;
  from: string;
  /** An index into the destinations. */
  to: number;
}

/** Written before anything moves, so that an interrupted batch can be finished and any batch undone. */
export interface Batch {
  /** That of the request that made it. */
  id: string;
  phase: 'moving' | 'moved' | 'undoing';
  moves: Move[];
  destinations: Destination[];
  /** The id of each destination, as far as they have been found or made. */
  folderIds: string[];
  /** What each folder that is touched held before, in order. */
  orders: Record<string, string[]>;
}

/** Oldest first. */
export const journal = defineRecord<Batch[]>('journal', 'strict');

export interface MoveStatus {
  phase: Batch['phase'] | 'undone';
  done: number;
  total: number;
  /** Whether the journal holds a batch to undo. */
  canUndo: boolean;
}

export const moveStatus = defineRecord<MoveStatus>('move status');
