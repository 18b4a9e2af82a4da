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

/** The document to classify, once its address has been read. */
export function withReading(document: WebDocument, reading: Exclude<Reading, FailedReading>): WebDocument {
  return reading.kind === 'page' ? { ...document, html: reading.html } : { ...document, type: reading.type };
}
