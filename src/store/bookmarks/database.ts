import type { DBSchema } from 'idb';
import type { Failure } from '../../reader/reading.ts';
import { connectionTo } from '../connection.ts';

/** What came of asking for a bookmark's page. */
export interface Visit {
  outcome: 'read' | Failure;
  time: number;
}

interface Schema extends DBSchema {
  records: { key: string; value: unknown };
  /** Both are keyed by address, so they outlast a restore that gives every bookmark a new id. */
  visits: { key: string; value: Visit };
  bodies: { key: string; value: { gzippedHtml: ArrayBuffer } | { type: string } };
}

export const database = connectionTo<Schema>('bookmarks', 1, (created) => {
  for (const store of ['records', 'visits', 'bodies'] as const) created.createObjectStore(store);
});

/** One value that is stored whole. Unlike a setting it may be large, and it stays out of backups. */
export interface StoredRecord<Value> {
  get(): Promise<Value | undefined>;
  set(value: Value | undefined): Promise<void>;
  /** Reads and writes in one transaction, so that no other change is lost. */
  update(change: (value: Value | undefined) => Value | undefined): Promise<void>;
  /** Calls back after every change, made in any context; returns the function that stops it. */
  watch(onChange: () => void): () => void;
}

export function defineRecord<Value>(key: string): StoredRecord<Value> {
  const openChannel = (): BroadcastChannel => new BroadcastChannel(`bookmarks ${key}`);
  function announce(): void {
    const channel = openChannel();
    channel.postMessage(key);
    channel.close();
  }
  return {
    get: async () => (await (await database()).get('records', key)) as Value | undefined,
    async set(value): Promise<void> {
      await (await database()).put('records', value, key);
      announce();
    },
    async update(change): Promise<void> {
      const { store, done } = (await database()).transaction('records', 'readwrite');
      await Promise.all([store.put(change((await store.get(key)) as Value | undefined), key), done]);
      announce();
    },
    watch(onChange): () => void {
      const channel = Object.assign(openChannel(), { onmessage: onChange });
      return () => channel.close();
    },
  };
}
