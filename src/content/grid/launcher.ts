import type { WebDocument } from '../../core/document/document.ts';
import type { Verdict } from '../../core/model/verdict.ts';
import type { Listing } from '../../engines/results.ts';
import { send } from '../../messages/send.ts';

/** What a result's tag says now, which reading its page may have improved. */
export type ShownVerdict = (document: WebDocument) => Verdict | undefined;

declare global {
  /** Set by the injected grid script, in the scope that a page's own scripts cannot see. */
  var showGenreGrid: ((query: string, shown: ShownVerdict) => Promise<void>) | undefined;
}

let lastRemembered = '';

const bare = (results: Listing[]): Listing[] => results.map(({ document, link }) => ({ document, link }));

/** Adds results to those that this tab has seen for the query. */
export function rememberResults(query: string, results: Listing[]): void {
  const request = { query, results: bare(results) };
  const text = JSON.stringify(request);
  // A failure is no reason to disturb the page.
  if (text !== lastRemembered) send('rememberResults', request).catch(() => {});
  lastRemembered = text;
}

/** Shows these results and the earlier ones as a topic × genre grid. Its code is loaded on first use. */
export async function openGrid(query: string, results: Listing[], shown: ShownVerdict): Promise<void> {
  await Promise.all([
    // They may have made way for other searches since the page was loaded.
    send('rememberResults', { query, results: bare(results) }),
    globalThis.showGenreGrid ?? send('loadScript', { name: 'grid' }),
  ]);
  await globalThis.showGenreGrid?.(query, shown);
}
