import type { Address, WebDocument } from '../../core/document/document.ts';
import { InputError } from '../../core/input-error.ts';
import { isSearch } from '../../engines/sites.ts';
import { knownEngines } from '../engine-settings.ts';

/** Tells the pages that hold a query, and so never become an example or a correction. */
export async function searchDetector(): Promise<(address: Address) => boolean> {
  const engines = await knownEngines();
  return (address) => {
    const url = address.kind === 'exact' && URL.parse(address.url);
    return engines.some((engine) => url && isSearch(engine, url));
  };
}

export async function refuseSearches(documents: WebDocument[]): Promise<void> {
  if (documents.map(({ address }) => address).some(await searchDetector()))
    throw new InputError('search_page', 'A search is never stored.');
}
