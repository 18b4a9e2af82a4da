import type { WebDocument } from '../core/document/document.ts';
import type { EngineDescription } from './description.ts';

/** The arguments of `insertAdjacentElement`. */
export interface Slot {
  element: Element;
  position: InsertPosition;
}

export interface TagSlot extends Slot {
  /** The tag takes no room, and lies at the far end of the line that follows. */
  corner?: boolean;
}

export interface BarSlot extends Slot {
  /** The column of results, with which the bar lines up, `inset` pixels inside its edges. */
  column?: Element;
  inset?: number;
}

/** What an engine tells of a page. */
export interface Listing {
  document: WebDocument;
  /** Where it leads: to the page's address or, if that is hidden, through the engine. */
  link?: string;
}

/** One organic result, as found on a result page. */
export interface FoundResult extends Listing {
  /** Holds this result and no other: what a filter hides, dims or moves. */
  container: HTMLElement;
  /** Where the tag goes: inside the container, outside any link and any flipped wrapper. */
  tagSlot: TagSlot;
}

/** One of the engine's own tabs, for the same query. */
export interface EngineTab {
  kind: 'forums' | 'news' | 'videos';
  url: string;
}

/** A page of web results of some engine. Its methods read the page as it is now, and change nothing. */
export interface ResultPage {
  engine: EngineDescription;
  query(): string;
  results(): FoundResult[];
  /** True when the engine itself says that it found nothing. */
  isEmpty(): boolean;
  /** Where the bar goes: the top of the main column, above any AI answer. */
  barSlot(): BarSlot | undefined;
  nextPageUrl(): string | undefined;
  tabs(): EngineTab[];
}
