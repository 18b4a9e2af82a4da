/**
 * How much of a page's address is known. A bare host is not a front page, so the two never share a
 * form. Only an exact address may be fetched, cached or corrected as "this page".
 */
export type Address =
  | { kind: 'exact'; url: string }
  /** `trail` is the breadcrumb that an engine shows after the host, such as "forum › t". */
  | { kind: 'host'; host: string; trail?: string }
  /** `siteName` is what the engine calls the site, such as "Reddit". */
  | { kind: 'unknown'; siteName?: string };

/** Whatever is known of a page: a search result, a bookmark, its HTML or its plain text. */
export interface WebDocument {
  address: Address;
  title?: string;
  snippet?: string;
  html?: string;
  text?: string;
}

export const UNKNOWN_ADDRESS: Address = { kind: 'unknown' };
