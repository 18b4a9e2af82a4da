import { type IDBPDatabase, openDB } from 'idb';
import { InputError } from '../core/input-error.ts';

/** Opens a database on first use, and again after that has failed or the browser has closed it. */
export function connectionTo<Schema>(
  name: string,
  version: number,
  upgrade: (database: IDBPDatabase<Schema>) => void,
): () => Promise<IDBPDatabase<Schema>> {
  let connection: Promise<IDBPDatabase<Schema>> | undefined;
  const forget = (): void => {
    connection = undefined;
  };
  return () => {
    connection ??= openDB<Schema>(name, version, {
      upgrade,
      // An open connection would hold up the deletion or the upgrade of its database.
      blocking(_current, _wanted, event): void {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }).catch((error) => {
      forget();
      throw error;
    });
    return connection;
  };
}

/** A failure of the database as an error that the user is told about; any other error as it is. */
export function explained(error: unknown): unknown {
  if (!(error instanceof DOMException)) return error;
  return error.name === 'QuotaExceededError'
    ? new InputError('storage_full', 'The disk is full. Nothing was changed.')
    : new InputError(
        'storage_failed',
        `The storage failed (${error.name}). Nothing was changed.`,
        error.name,
      );
}
