import { stripHtml } from '../../core/records/strip-html.ts';
import type { FailedReading, Reading } from '../../reader/reading.ts';
import { database, type Visit } from './database.ts';
import type { LinkState } from './records.ts';

/** A fragment names a place within the same page. */
export const pageAddress = (url: string): string => url.split('#', 1)[0];

export function linkState(outcome: Visit['outcome'] | undefined): LinkState {
  return outcome === 'read' || outcome === 'dead' || outcome === 'blocked' ? outcome : 'unchecked';
}

const through = (data: BodyInit, filter: GenericTransformStream): Response =>
  new Response(new Response(data).body?.pipeThrough(filter));

/** The page is kept, stripped, so that another palette can label it without a second request. */
export async function storeVisit(url: string, reading: Reading): Promise<Visit> {
  const visit: Visit = { outcome: reading.kind === 'failed' ? reading.failure : 'read', time: Date.now() };
  const body =
    reading.kind === 'page'
      ? { gzippedHtml: await through(stripHtml(reading.html), new CompressionStream('gzip')).arrayBuffer() }
      : reading.kind === 'file' && { type: reading.type };
  const transaction = (await database()).transaction(['visits', 'bodies'], 'readwrite');
  await Promise.all([
    transaction.objectStore('visits').put(visit, pageAddress(url)),
    body && transaction.objectStore('bodies').put(body, pageAddress(url)),
    transaction.done,
  ]);
  return visit;
}

export async function storedReading(url: string): Promise<Exclude<Reading, FailedReading> | undefined> {
  const body = await (await database()).get('bodies', pageAddress(url));
  if (!body || 'type' in body) return body && { kind: 'file', type: body.type };
  return { kind: 'page', html: await through(body.gzippedHtml, new DecompressionStream('gzip')).text() };
}

export async function allVisits(): Promise<Map<string, Visit>> {
  const { store } = (await database()).transaction('visits');
  const [addresses, visits] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map(addresses.map((address, index) => [address, visits[index]]));
}

export async function forgetVisitsExcept(urls: string[]): Promise<void> {
  const kept = new Set(urls.map(pageAddress));
  const transaction = (await database()).transaction(['visits', 'bodies'], 'readwrite');
  const gone = (await transaction.objectStore('visits').getAllKeys()).filter((url) => !kept.has(url));
  await Promise.all([
    ...gone.flatMap((url) => [
      transaction.objectStore('visits').delete(url),
      transaction.objectStore('bodies').delete(url),
    ]),
    transaction.done,
  ]);
}
