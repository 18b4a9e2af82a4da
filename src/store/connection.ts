import { type IDBPDatabase, openDB } from 'idb';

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
