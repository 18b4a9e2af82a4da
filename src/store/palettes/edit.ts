import { InputError } from '../../core/input-error.ts';
import { newId } from '../../messages/id.ts';
import {
  type Key,
  keyOf,
  rowAt,
  stateOf,
  type Transaction,
  transact,
  type UndoStep,
  within,
} from './database.ts';
import { checkLimit, megabytes } from './limits.ts';
import type { Row, Table } from './rows.ts';

const UNDO_STEPS = 30;
const UNDO_MS = 24 * 60 * 60 * 1000;

interface Change extends UndoStep {
  after?: Row<Table>;
}

/** Writes rows, and remembers what stood in their place. */
export class Edit {
  readonly transaction: Transaction<'readwrite'>;
  readonly changes: Change[] = [];

  constructor(transaction: Transaction<'readwrite'>) {
    this.transaction = transaction;
  }

  async put<Name extends Table>(table: Name, rows: Row<Name> | Row<Name>[]): Promise<void> {
    await Promise.all((Array.isArray(rows) ? rows : [rows]).map((row) => this.write(table, keyOf(row), row)));
  }

  async remove(table: Table, keys: Key[]): Promise<void> {
    await Promise.all(keys.map((key) => this.write(table, key)));
  }

  async write(table: Table, key: Key, after?: Row<Table>): Promise<void> {
    const store = this.transaction.objectStore(table);
    const [row] = await Promise.all([
      rowAt(this.transaction, table, key),
      after ? store.put(after) : store.delete(key),
      table === 'examples' && !after && this.write('bodies', key),
    ]);
    if (row || after) this.changes.push({ table, key, row, after });
  }
}

/** Names and colours are put on a model when it is loaded; only the rest calls for a new one. */
function teaches({ table, row, after }: Change): boolean {
  if (table !== 'palettes' && table !== 'genres') return table === 'examples';
  const [was, is] = [row, after].map((side) => JSON.stringify({ ...side, name: 0, colour: 0, icon: 0 }));
  return Boolean(row && after) && was !== is;
}

const sizeOf = (row?: Row<Table>): number => (row && 'size' in row ? row.size : 0);

async function updateState({ transaction, changes }: Edit, palette: string): Promise<void> {
  const own = changes.filter(({ key }) => key[0] === palette);
  const state = { ...(await stateOf(transaction, palette)), revision: crypto.randomUUID() };
  for (const { table, key, row, after } of own) {
    state.size += sizeOf(after) - sizeOf(row);
    if (table !== 'corrections') continue;
    if (after && 'genre' in after) state.rules.set(key[1], after.genre);
    else state.rules.delete(key[1]);
  }
  checkLimit('pages', megabytes(state.size));
  checkLimit('corrections', state.rules.size);
  for (const table of ['genres', 'examples'] as const) {
    if (own.some((change) => change.table === table && !change.row))
      checkLimit(table, await transaction.objectStore(table).count(within(palette)));
  }
  const lessons = own.some(teaches) && { lessons: state.revision, needsTraining: true, failure: undefined };
  await transaction.objectStore('states').put({ ...state, ...lessons });
}

/** A change that happens whole or not at all, and that the user did not ask for, so cannot undo. */
export function editForGood<Result>(work: (edit: Edit) => Promise<Result>): Promise<Result> {
  return transact('readwrite', async (transaction) => {
    const edit = new Edit(transaction);
    const result = await work(edit);
    checkLimit('palettes', await transaction.objectStore('palettes').count());
    for (const palette of new Set(edit.changes.map(({ key }) => key[0]))) await updateState(edit, palette);
    return result;
  });
}

export interface Done<Result = void> {
  result: Result;
  /** Hand this to `undo`. */
  undo: string;
}

async function forgetOldSteps(transaction: Transaction<'readwrite'>): Promise<void> {
  const store = transaction.objectStore('undo');
  const tokens = await store.getAllKeys();
  const isOld = (token: string, index: number): boolean =>
    index < tokens.length - UNDO_STEPS || Number.parseInt(token, 10) < Date.now() - UNDO_MS;
  await Promise.all(tokens.filter(isOld).map((token) => store.delete(token)));
}

/** What was deleted leaves the disk once it can no longer be brought back. */
export const forgetOldUndo = (): Promise<void> => transact('readwrite', forgetOldSteps);

/** A change that happens whole or not at all, and can be undone. Under a token that is known, it is not made again. */
export function edit<Result>(work: (edit: Edit) => Promise<Result>, token = newId()): Promise<Done<Result>> {
  return editForGood(async (current) => {
    const store = current.transaction.objectStore('undo');
    const earlier = await store.get(token);
    if (earlier) return { result: earlier.result as Result, undo: token };
    const result = await work(current);
    const steps = current.changes.map(({ table, key, row }) => ({ table, key, row }));
    await store.put({ result, steps }, token);
    await forgetOldSteps(current.transaction);
    return { result, undo: token };
  });
}

/** Puts back the rows that one edit changed, and leaves all others as they are now. A second call does nothing. */
export function undo(token: string): Promise<void> {
  return editForGood(async (current) => {
    const store = current.transaction.objectStore('undo');
    const done = await store.get(token);
    if (!done) throw new InputError('undo_expired', 'This can no longer be undone.');
    await Promise.all(done.steps.toReversed().map(({ table, key, row }) => current.write(table, key, row)));
    await store.put({ ...done, steps: [] }, token);
  });
}
