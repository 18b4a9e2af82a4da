import type { Page } from 'playwright-core';
import type { Extension } from '../support/browser.ts';

export interface Stage {
  extension: Extension;
  /** A page of the extension that does nothing by itself, from which to look at what is stored. */
  control: Page;
}

/** One thing that a user does, again and again. */
export interface Rounds {
  prepare?(round: number): Promise<void>;
  /** Does it, and waits for the outcome that the user is waiting for. */
  work(round: number): Promise<void>;
  /** Runs while the worker is halted, so it must not wait for it or for its databases. */
  beforeStop?(): Promise<void>;
  check(round: number): Promise<void>;
  end?(): Promise<void>;
}

export type Activity = (stage: Stage) => Promise<Rounds>;

/** The rows of a store, or the one under `key`, less the bytes of models. */
export const stored = (page: Page, database: string, store: string, key?: string) =>
  page.evaluate(
    async ([database, store, key]) => {
      const answer = (request: IDBRequest) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      // Opening a database that is not there yet would make it, without its stores.
      if (!(await indexedDB.databases()).some(({ name }) => name === database)) return [];
      const connection = await answer(indexedDB.open(database));
      const rows = await answer(connection.transaction(store).objectStore(store).getAll(key));
      connection.close();
      return rows.map((row) => (row?.bytes ? { ...row, bytes: undefined } : row));
    },
    [database, store, key],
  );
