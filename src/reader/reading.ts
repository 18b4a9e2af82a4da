import type { WebDocument } from '../core/document/document.ts';

export type Failure =
  /** The site says that the page is gone. */
  | 'dead'
  /** The site keeps the page from us, or sends us to sign in. */
  | 'blocked'
  /** The site asked us to come back later. */
  | 'busy'
  /** We did not ask: the address is local or looks like an action, or the permission is missing. */
  | 'refused'
  /** No usable answer came in time. */
  | 'unreachable';

export interface FailedReading {
  kind: 'failed';
  failure: Failure;
  /** The cause in English, to follow the address in a message. */
  cause: string;
  /** When a busy site may be asked again, in milliseconds since 1970. */
  retryAt?: number;
}

/** What came of asking for an address. A page may still be a bot check: the classifier tells. */
export type Reading = { kind: 'page'; html: string } | { kind: 'file'; type: string } | FailedReading;

export const failed = (failure: Failure, cause: string): FailedReading => ({
  kind: 'failed',
  failure,
  cause,
});

/** What a search result would say of a file of each type. Every palette can weigh words. */
const FILE_WORDS: [RegExp, string][] = [
  [/pdf|postscript/, 'PDF'],
  [/^video\/|mpegurl/, 'Watch video'],
  [/^audio\/|ogg/, 'Listen to audio'],
  [/^image\//, 'Photo image'],
  [/zip|tar|compressed|octet-stream|download|installer|package|diskimage|executable/, 'Download file'],
];

/** The document to classify, once its address has been read. */
export function withReading(document: WebDocument, reading: Exclude<Reading, FailedReading>): WebDocument {
  if (reading.kind === 'page') return { ...document, html: reading.html };
  const words = FILE_WORDS.find(([types]) => types.test(reading.type))?.[1];
  return words ? { ...document, title: `${words} ${document.title ?? ''}` } : document;
}
