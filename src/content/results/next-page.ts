import { activeEngines } from '../../engines/active.ts';
import { resultPageAmong } from '../../engines/page.ts';
import type { Listing } from '../../engines/results.ts';

const TIME_LIMIT_MS = 10_000;

interface NextPage {
  results: Listing[];
  nextUrl: string | undefined;
}

/** The results of a further page. Undefined when the engine answers with anything else, such as a bot check. */
export async function fetchNextPage(url: string): Promise<NextPage | undefined> {
  try {
    const response = await fetch(url, { mode: 'same-origin', signal: AbortSignal.timeout(TIME_LIMIT_MS) });
    // A parsed document runs no script and loads nothing.
    const parsed = new DOMParser().parseFromString(await response.text(), 'text/html');
    const page = response.ok ? resultPageAmong(await activeEngines.get(), parsed, response.url) : undefined;
    // Their elements would keep the whole document in memory.
    const results = page?.results().map(({ document, link }) => ({ document, link }));
    return results?.length ? { results, nextUrl: page?.nextPageUrl() } : undefined;
  } catch {
    return undefined;
  }
}
