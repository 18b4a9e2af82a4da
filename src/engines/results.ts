import type { WebDocument } from '../core/document/document.ts';

/** The arguments of `insertAdjacentElement`. */
export interface Slot {
  element: Element;
  position: InsertPosition;
}

/** One organic result, as found on a result page. */
export interface FoundResult {
  /** Holds this result and no other: what a filter hides, dims or moves. */
  container: HTMLElement;
  /** Where the tag goes: inside the container, outside any link and any flipped wrapper. */
  tagSlot: Slot;
  document: WebDocument;
}

/** One of the engine's own tabs, for the same query. */
export interface EngineTab {
  kind: 'forums' | 'news' | 'videos';
  url: string;
}

/** A page of web results of some engine. Every method reads the page afresh and changes nothing. */
export interface ResultPage {
  engineId: string;
  query(): string;
  results(): FoundResult[];
  /** True when the engine itself says that it found nothing. */
  isEmpty(): boolean;
  /** Where the bar goes: the top of the main column, above any AI answer. */
  barSlot(): Slot | undefined;
  nextPageUrl(): string | undefined;
  tabs(): EngineTab[];
}
