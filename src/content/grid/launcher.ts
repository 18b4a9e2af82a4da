import type { WebDocument } from '../../core/document/document.ts';
import { send } from '../../messages/send.ts';

declare global {
  /** Set by the injected grid script, in the scope that a page's own scripts cannot see. */
  var showGenreGrid: ((query: string) => Promise<void>) | undefined;
}

let remembered: Promise<unknown> | undefined;

/** Adds results to those that this tab has seen for the query. Known ones are not added twice. */
export function rememberResults(query: string, documents: WebDocument[]): void {
  // A grid that lacks some results is no reason to disturb the page.
  remembered = send('rememberResults', { query, documents }).catch(() => {});
}

/** Shows the topic × genre grid over the page. Its code is loaded on first use. */
export async function openGrid(query: string): Promise<void> {
  await Promise.all([remembered, globalThis.showGenreGrid ?? send('loadGrid', {})]);
  await globalThis.showGenreGrid?.(query);
}
