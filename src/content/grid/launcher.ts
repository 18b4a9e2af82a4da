import type { WebDocument } from '../../core/document/document.ts';
import type { Verdict } from '../../core/model/verdict.ts';
import { send, sendUntilAnswered } from '../../messages/send.ts';

/** What a result's tag says now, which reading its page may have improved. */
export type ShownVerdict = (document: WebDocument) => Verdict | undefined;

declare global {
  /** Set by the injected grid script, in the scope that a page's own scripts cannot see. */
  var showGenreGrid: ((query: string, shown?: ShownVerdict) => Promise<void>) | undefined;
}

let lastRequest = '';
let remembered: Promise<unknown> | undefined;

function titleLink(container: Element | undefined): string | undefined {
  const link = container?.querySelector<HTMLAnchorElement>('a:has(h2, h3, [role=heading]), :is(h2, h3) a');
  return (link ?? container?.querySelector('a'))?.href;
}

/** Adds results to those that this tab has seen for the query. Known ones are not added twice. */
export function rememberResults(query: string, found: WebDocument[], containers: Element[] = []): void {
  const documents = found.map((document, index) =>
    document.address.kind === 'exact' ? document : { ...document, link: titleLink(containers[index]) },
  );
  const request = JSON.stringify([query, documents]);
  if (request === lastRequest) return;
  lastRequest = request;
  // A failure is no reason to disturb the page.
  remembered = sendUntilAnswered('rememberResults', { query, documents }).catch(() => {});
}

/** Shows the topic × genre grid over the page. Its code is loaded on first use. */
export async function openGrid(query: string, shown?: ShownVerdict): Promise<void> {
  await Promise.all([remembered, globalThis.showGenreGrid ?? send('loadGrid', {})]);
  await globalThis.showGenreGrid?.(query, shown);
}
