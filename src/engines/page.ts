import type { EngineDescription } from './description.ts';
import { findResults, firstSlot } from './find.ts';
import { webUrl } from './links.ts';
import type { BarSlot, EngineTab, ResultPage, Slot } from './results.ts';
import { isEngineSite, isWebSearch } from './sites.ts';

/** Reads a document as the result page of one engine. */
export function readResultPage(engine: EngineDescription, document: Document, url: URL): ResultPage {
  let known = url.searchParams.get(engine.queryParameter);
  /** A search that was posted has its query only in the form, where the user may go on typing. */
  function query(): string {
    known ||= document.querySelector(`input[name="${engine.queryParameter}"]`)?.getAttribute('value') ?? '';
    return known;
  }
  function beforeFirstResult(): Slot | undefined {
    const [first] = findResults(engine, document, url);
    return first && { element: first.container, position: 'beforebegin' };
  }
  return {
    engine,
    query,
    results: () => findResults(engine, document, url),
    isEmpty: () => Boolean(engine.empty && document.querySelector(engine.empty)),
    barSlot(): BarSlot | undefined {
      const slot = firstSlot(engine.bar, document) ?? beforeFirstResult();
      const column = (engine.column && document.querySelector(engine.column.at)) ?? undefined;
      return slot && { ...slot, column, inset: engine.column?.inset };
    },
    nextPageUrl(): string | undefined {
      const href = engine.next && document.querySelector(engine.next)?.getAttribute('href');
      const next = href ? webUrl(href, url) : undefined;
      return next?.origin === url.origin ? next.href : undefined;
    },
    tabs: () =>
      Object.entries(engine.tabs ?? {}).flatMap(([kind, address]) => {
        const tab = webUrl(address, url);
        tab?.searchParams.set(engine.queryParameter, query());
        return tab && isEngineSite(engine, tab) ? [{ kind: kind as EngineTab['kind'], url: tab.href }] : [];
      }),
  };
}

/** The page as the first of `engines` that has web results at this address reads it. */
export function resultPageAmong(
  engines: EngineDescription[],
  document: Document,
  address: string | URL,
): ResultPage | undefined {
  const url = new URL(address);
  const engine = engines.find((candidate) => isWebSearch(candidate, url));
  return engine && readResultPage(engine, document, url);
}
