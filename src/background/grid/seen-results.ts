import type { Listing } from '../../engines/results.ts';
import { tabStore } from '../results/tab-store.ts';

/** One query on one engine. */
export interface Search {
  tabId: number;
  origin: string;
  query: string;
}

interface SeenSearch extends Omit<Search, 'tabId'> {
  results: Listing[];
}

// All tabs share the 10 MB of session storage.
const MOST_SEARCHES = 5;
const MOST_RESULTS = 300;

/** The latest searches of each tab. */
export const searches = tabStore<SeenSearch[]>('grid');

/** Not by address: a result may show its host first, and its whole address a moment later. */
const identityOf = ({ document: { title, snippet } }: Listing): string => JSON.stringify([title, snippet]);
const isSame = (a: SeenSearch, b: Search): boolean => a.origin === b.origin && a.query === b.query;

export async function seenResults(search: Search): Promise<Listing[]> {
  return (await searches.get(search.tabId))?.find((seen) => isSame(seen, search))?.results ?? [];
}

export async function addSeenResults(search: Search, found: Listing[]): Promise<void> {
  const { tabId, origin, query } = search;
  await navigator.locks.request(`grid:${tabId}`, async () => {
    const earlier = (await searches.get(tabId)) ?? [];
    const known = earlier.find((seen) => isSame(seen, search))?.results ?? [];
    const distinct = new Map([...known, ...found].map((result) => [identityOf(result), result]));
    const latest = { origin, query, results: [...distinct.values()].slice(-MOST_RESULTS) };
    const others = earlier.filter((seen) => !isSame(seen, search));
    // When the storage is full, all earlier searches make way for the one on show.
    await searches
      .set(tabId, [...others, latest].slice(-MOST_SEARCHES))
      .catch(() => searches.forgetAll().then(() => searches.set(tabId, [latest])));
  });
}
