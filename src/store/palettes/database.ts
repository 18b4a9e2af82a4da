import type { IDBPTransaction } from 'idb';
import { connectionTo, explained } from '../connection.ts';
import type { Row, Table } from './rows.ts';

export const DATABASE_NAME = 'palettes';
export const DATABASE_VERSION = 1;

export const TABLES: Table[] = ['palettes', 'genres', 'examples', 'bodies', 'corrections', 'models'];
const STORES = [...TABLES, 'states', 'undo'] as const;

/** The palette's id, then the row's. */
export type Key = string[];

export interface Failure {
  code: string;
  message: string;
  details: string[];
}

/** What follows from a palette's rows, kept current in the transaction that changes them. */
export interface State {
  palette: string;
  /** New with every change. */
  revision: string;
  /** New with every change that training would notice. */
  lessons: string;
  needsTraining: boolean;
  /** Why the last training gave up. */
  failure?: Failure;
  /** The sizes of all its examples. */
  size: number;
  /** Each correction's genre, in one value because a cold worker reads that many times faster than rows. */
  rules: Map<string, string>;
}

/** A row as it was before an edit; none, if the edit made it. */
export interface UndoStep {
  table: Table;
  key: Key;
  row?: Row<Table>;
}

/** An edit that was made: what it answered, and how to undo it. */
interface UndoRecord {
  result: unknown;
  steps: UndoStep[];
}

type Schema = { [Name in Table]: { key: Key; value: Row<Name> } } & {
  states: { key: string; value: State };
  undo: { key: string; value: UndoRecord };
};

export type Transaction<Mode extends IDBTransactionMode = 'readonly' | 'readwrite'> = IDBPTransaction<
  Schema,
  typeof STORES,
  Mode
>;

export const connect = connectionTo<Schema>(DATABASE_NAME, DATABASE_VERSION, (created) => {
  for (const table of TABLES)
    created.createObjectStore(table, { keyPath: table === 'palettes' ? ['palette'] : ['palette', 'id'] });
  created.createObjectStore('states', { keyPath: 'palette' });
  created.createObjectStore('undo');
});

/** Runs `work` as a whole or not at all. It may wait for nothing but the database. */
export async function transact<Mode extends 'readonly' | 'readwrite', Result>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result>,
): Promise<Result> {
  try {
    const transaction = (await connect()).transaction(STORES, mode, { durability: 'strict' });
    const [result] = await Promise.all([
      work(transaction).catch((error) => {
        // A transaction that failed by itself knows the cause; its requests only know that it did.
        if (transaction.error) throw transaction.error;
        transaction.abort();
        throw error;
      }),
      transaction.done,
    ]);
    return result;
  } catch (error) {
    throw explained(error);
  }
}

/** A palette's rows, or those that follow one id. Arrays sort after strings, so this spans every id. */
export const within = (palette: string, after?: string): IDBKeyRange =>
  IDBKeyRange.bound(after ? [palette, after] : [palette], [palette, []], Boolean(after));

export const keyOf = (row: Row<Table>): Key => ('id' in row ? [row.palette, row.id] : [row.palette]);

export function rowAt<Name extends Table>(
  transaction: Transaction,
  table: Name,
  key: Key,
): Promise<Row<Name> | undefined> {
  return transaction.objectStore(table as Table).get(key);
}

export function rowsOf<Name extends Table>(
  transaction: Transaction,
  table: Name,
  palette: string,
): Promise<Row<Name>[]> {
  return transaction.objectStore(table as Table).getAll(within(palette));
}

export const blankState = (palette: string): State => ({
  palette,
  revision: '',
  lessons: '',
  needsTraining: false,
  size: 0,
  rules: new Map(),
});

export async function stateOf(transaction: Transaction, palette: string): Promise<State> {
  return (await transaction.objectStore('states').get(palette)) ?? blankState(palette);
}
