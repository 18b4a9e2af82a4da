import type { Address } from '../core/document/document.ts';

/** The site that is shown beside a page's title. */
export function siteOf(address: Address): string {
  if (address.kind === 'unknown') return address.siteName ?? '';
  return (address.kind === 'host' ? address.host : new URL(address.url).hostname).replace(/^www\./, '');
}
