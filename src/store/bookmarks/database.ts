import type { DBSchema, IDBPObjectStore } from 'idb';
import type { Failure } from '../../reader/reading.ts';
import { connectionTo, explained } from '../connection.ts';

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

type Records = IDBPObjectStore<Schema, ['records'], 'records', 'readwrite'>;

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

/** A `strict` write waits for the disk, and so outlasts a power cut. */
export function defineRecord<Value>(
  key: string,
  durability: IDBTransactionDurability = 'relaxed',
): StoredRecord<Value> {
  const openChannel = (): BroadcastChannel => new BroadcastChannel(`bookmarks ${key}`);
  async function write(change: (store: Records) => Promise<unknown>): Promise<void> {
    try {
      const { store, done } = (await database()).transaction('records', 'readwrite', { durability });
      await Promise.all([change(store), done]);
    } catch (error) {
      throw explained(error);
    }
    const channel = openChannel();
    channel.postMessage(key);
    channel.close();
  }
  return {
    get: async () => (await (await database()).get('records', key)) as Value | undefined,
    set: (value) => write(async (store) => store.put(value, key)),
    update: (change) =>
      write(async (store) => store.put(change((await store.get(key)) as Value | undefined), key)),
    watch(onChange): () => void {
      const channel = Object.assign(openChannel(), { onmessage: onChange });
      return () => channel.close();
    },
  };
}
