import browser from 'webextension-polyfill';
import type { WebDocument } from '../../core/document/document.ts';

export interface SeenResult extends WebDocument {
  /** The engine's own link, where it hides the address. */
  link?: string;
}

/** One query on one engine. */
export interface Search {
  tabId: number;
  origin: string;
  query: string;
}

interface SeenSearch extends Omit<Search, 'tabId'> {
  documents: SeenResult[];
}

// Session storage lies in memory alone, and all tabs share its 10 MB.
const MAX_SEARCHES = 5;
const MAX_RESULTS = 300;

const PREFIX = 'grid:';
const keyOf = (tabId: number): string => `${PREFIX}${tabId}`;
/** Not by address: a result may show its host first, and its whole address a moment later. */
const identityOf = ({ title, snippet }: WebDocument): string => JSON.stringify([title, snippet]);
const isSame = (a: SeenSearch, b: Search): boolean => a.origin === b.origin && a.query === b.query;

async function searchesOf(tabId: number): Promise<SeenSearch[]> {
  const stored = await browser.storage.session.get(keyOf(tabId));
  return (stored[keyOf(tabId)] as SeenSearch[] | undefined) ?? [];
}

async function forgetAllTabs(): Promise<void> {
  const keys = Object.keys(await browser.storage.session.get(null));
  await browser.storage.session.remove(keys.filter((key) => key.startsWith(PREFIX)));
}

export async function seenResults(search: Search): Promise<SeenResult[]> {
  return (await searchesOf(search.tabId)).find((seen) => isSame(seen, search))?.documents ?? [];
}

export async function addSeenResults(search: Search, found: SeenResult[]): Promise<void> {
  const { tabId, origin, query } = search;
  await navigator.locks.request(keyOf(tabId), async () => {
    const searches = await searchesOf(tabId);
    const known = searches.find((seen) => isSame(seen, search))?.documents ?? [];
    const distinct = new Map([...known, ...found].map((document) => [identityOf(document), document]));
    const latest = { origin, query, documents: [...distinct.values()].slice(-MAX_RESULTS) };
    const others = searches.filter((seen) => !isSame(seen, search));
    const store = (kept: SeenSearch[]): Promise<void> =>
      browser.storage.session.set({ [keyOf(tabId)]: kept });
    // When the storage is full, all earlier searches make way for the one on show.
    await store([...others, latest].slice(-MAX_SEARCHES)).catch(() =>
      forgetAllTabs().then(() => store([latest])),
    );
  });
}

export async function forgetTab(tabId: number): Promise<void> {
  await navigator.locks.request(keyOf(tabId), () => browser.storage.session.remove(keyOf(tabId)));
}
