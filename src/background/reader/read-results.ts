import * as v from 'valibot';
import type { Runtime } from 'webextension-polyfill';
import type { WebDocument } from '../../core/document/document.ts';
import type { Label } from '../../messages/label.ts';
import { SnippetSchema } from '../../messages/schemas.ts';
import type { ResultWasRead } from '../../reader/port.ts';
import type { ReadOptions } from '../../reader/queue.ts';
import { withReading } from '../../reader/reading.ts';
import { cachedLabel, cacheLabel, prunePageCache } from '../../store/page-cache.ts';
import { readResultPages } from '../../store/reading-setting.ts';
import { activePalette } from '../palettes/active.ts';
import { readPage } from './read-page.ts';

const MOST_RESULTS = 1000;

const ResultsSchema = v.pipe(
  v.array(v.object({ id: v.number(), document: SnippetSchema, priority: v.number() })),
  v.maxLength(MOST_RESULTS),
);

/** A label that needs no fetch. The user's correction outranks what the page once said. */
async function knownLabel(document: WebDocument, url: string): Promise<Label | undefined> {
  const active = await activePalette();
  const label = active.label(document);
  return label.source === 'user' ? label : cachedLabel(url, active.summary.revision).catch(() => undefined);
}

async function fetchedLabel(
  document: WebDocument,
  url: string,
  options: ReadOptions,
): Promise<Label | undefined> {
  const reading = await readPage(url, options);
  if (reading.kind === 'failed') return undefined;
  const active = await activePalette();
  const label = active.label(withReading(document, reading));
  if (label.blocked) return undefined;
  // A full disk costs a second fetch, not the label.
  if (label.source !== 'user') await cacheLabel(url, active.summary.revision, label).catch(console.warn);
  return label;
}

export async function tidyPageCache(): Promise<void> {
  await prunePageCache((await activePalette()).summary.revision);
}

async function answer(port: Runtime.Port, message: unknown, signal: AbortSignal): Promise<void> {
  if (port.sender?.tab?.incognito || !(await readResultPages.get())) return;
  const results = v
    .parse(ResultsSchema, message)
    .flatMap((result) =>
      result.document.address.kind === 'exact' ? { ...result, url: result.document.address.url } : [],
    )
    .sort((a, b) => b.priority - a.priority);
  // All are looked up before any is fetched, so that the first free turns go by priority.
  const known = await Promise.all(results.map(({ document, url }) => knownLabel(document, url)));
  await Promise.allSettled(
    results.map(async ({ id, document, url, priority }, index) => {
      const label = known[index] ?? (await fetchedLabel(document, url, { signal, priority }));
      if (!signal.aborted) port.postMessage({ id, label } satisfies ResultWasRead);
    }),
  );
  if (known.includes(undefined)) await tidyPageCache();
}

/** Reads the results that a page asks for, until it is left or reading is turned off. */
export function serveResultPage(port: Runtime.Port): void {
  const visit = new AbortController();
  const stopWatching = readResultPages.watch((on) => on || visit.abort());
  port.onDisconnect.addListener(() => {
    stopWatching();
    visit.abort();
  });
  port.onMessage.addListener((message) => answer(port, message, visit.signal));
}
