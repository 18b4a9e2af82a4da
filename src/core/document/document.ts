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
  /** The MIME type of a response that was not HTML. */
  type?: string;
}

export const UNKNOWN_ADDRESS: Address = { kind: 'unknown' };

const HAS_SCHEME = /^[a-z][a-z0-9+.-]*:(?!\d+(\/|$))/i;

/** Reads an address as people write it, with or without `https://`. One with no host is unknown. */
export function addressOf(url: string | undefined, hostOnly = false): Address {
  const written = url?.trim();
  const parsed = written ? URL.parse(HAS_SCHEME.test(written) ? written : `https://${written}`) : null;
  if (!parsed?.hostname) return UNKNOWN_ADDRESS;
  return hostOnly ? { kind: 'host', host: parsed.hostname } : { kind: 'exact', url: parsed.href };
}

/** True when the page itself is at hand, and not only what others say of it. */
export const hasBody = (document: WebDocument): boolean =>
  document.html !== undefined || Boolean(document.text);
