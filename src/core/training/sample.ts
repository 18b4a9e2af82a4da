import { addressOf, type WebDocument } from '../document/document.ts';
import { Reading } from '../model/scores.ts';

/** A document as a learner sees it. */
export interface Sample {
  reading: Reading;
  /** Read again when a hashed term needs its written form. */
  document: WebDocument;
  /** The column that it belongs to, then any that are just as acceptable. Empty for "none of these". */
  labels: number[];
  weight: number;
  /** The round of calibration in which it is held out, if any. */
  fold?: number;
  /** False when it is too unlike real use to calibrate on. */
  typical: boolean;
  /** Another view of a document that is among the samples already: its terms are not counted again. */
  repeat?: boolean;
}

export function sampleOf(document: WebDocument, labels: number[]): Sample {
  return { reading: new Reading(document), document, labels, weight: 1, typical: false };
}

export function repeatOf(sample: Sample, view: WebDocument): Sample {
  return { ...sample, reading: new Reading(view), document: view, repeat: true };
}

/** The same page with less known of it: as a bookmark, or behind a link that hides its address. */
export function lesserViews({ address, title, snippet }: WebDocument, turn: number): WebDocument[] {
  const views: WebDocument[] = snippet && title ? [{ address, title }] : [];
  const url = address.kind === 'exact' ? URL.parse(address.url) : null;
  if (!url || !(title || snippet)) return views;
  // Engines show the start of a path, in short, or none of it.
  const trail = turn % 2 === 0 ? undefined : url.pathname.split('/').slice(1, 3).join(' › ').slice(0, 24);
  const hidden =
    turn % 10 === 0 ? addressOf(undefined) : ({ kind: 'host', host: url.hostname, trail } as const);
  return [...views, { address: hidden, title, snippet }];
}
