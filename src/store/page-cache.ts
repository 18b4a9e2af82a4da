import type { DBSchema } from 'idb';
import type { Label } from '../messages/label.ts';
import { connectionTo } from './connection.ts';

// The labels of result pages that were read. It is a record of searches, so it holds no query, title or
// text, and an address only as a hash.

export const CACHE_DAYS = 14;
export const CACHE_SIZE = 5000;

interface Schema extends DBSchema {
  labels: {
    key: ArrayBuffer;
    value: { label: Label; revision: string; expires: number };
    indexes: { expires: number; revision: string };
  };
}

const database = connectionTo<Schema>('page-cache', 1, (created) => {
  const labels = created.createObjectStore('labels');
  labels.createIndex('expires', 'expires');
  labels.createIndex('revision', 'revision');
});

/** A fragment names a place within the same page. */
const keyOf = (url: string): Promise<ArrayBuffer> =>
  crypto.subtle.digest('SHA-256', new TextEncoder().encode(url.split('#')[0]));

export async function cachedLabel(url: string, revision: string): Promise<Label | undefined> {
  const entry = await (await database()).get('labels', await keyOf(url));
  return entry?.revision === revision && entry.expires > Date.now() ? entry.label : undefined;
}

export async function cacheLabel(url: string, revision: string, label: Label): Promise<void> {
  const expires = Date.now() + CACHE_DAYS * 24 * 3600_000;
  await (await database()).put('labels', { label, revision, expires }, await keyOf(url));
}

/** Drops what another model said, what has expired, and the oldest entries beyond the size bound. */
export async function prunePageCache(revision: string): Promise<void> {
  const { store, done } = (await database()).transaction('labels', 'readwrite');
  for (const others of [IDBKeyRange.upperBound(revision, true), IDBKeyRange.lowerBound(revision, true)])
    for (const key of await store.index('revision').getAllKeys(others)) store.delete(key);
  let excess = (await store.count()) - CACHE_SIZE;
  for await (const cursor of store.index('expires')) {
    if (excess-- <= 0 && cursor.value.expires > Date.now()) break;
    cursor.delete();
  }
  await done;
}

export const countCachedPages = async (): Promise<number> => (await database()).count('labels');

export const clearPageCache = async (): Promise<void> => (await database()).clear('labels');
