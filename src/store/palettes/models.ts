import { rowAt, type State, stateOf, type Transaction, transact } from './database.ts';
import { type Definition, findDefinition } from './definitions.ts';
import { editForGood } from './edit.ts';
import type { Row } from './rows.ts';

/** All that labelling with a palette needs. */
export interface StoredPalette {
  definition: Definition;
  state: State;
  current?: Row<'models'>;
  imported?: Row<'models'>;
}

export function loadPalette(id: string): Promise<StoredPalette | undefined> {
  return transact('readonly', async (transaction) => {
    const [definition, state, current, imported] = await Promise.all([
      findDefinition(transaction, id),
      stateOf(transaction, id),
      rowAt(transaction, 'models', [id, 'current']),
      rowAt(transaction, 'models', [id, 'imported']),
    ]);
    return definition && { definition, state, current, imported };
  });
}

/** Whether the model in service has learnt all that there is, but has not been cross-validated. */
export const needsCheck = ({ current, state }: StoredPalette): boolean =>
  current?.lessons === state.lessons && !current.guesses && !state.failure;

export const hasPreviousModel = (palette: string): Promise<boolean> =>
  transact(
    'readonly',
    async (transaction) => (await transaction.objectStore('models').count([palette, 'previous'])) > 0,
  );

export const allStates = (): Promise<State[]> =>
  transact('readonly', (transaction) => transaction.objectStore('states').getAll());

type Marks = Partial<Pick<State, 'needsTraining' | 'failure'>>;

async function mark(transaction: Transaction<'readwrite'>, palette: string, marks: Marks): Promise<void> {
  await transaction
    .objectStore('states')
    .put({ ...(await stateOf(transaction, palette)), failure: undefined, ...marks });
}

/** Asks for training or calls it off. With `lessons`, only if nothing has been taught since. */
export function markPalette(palette: string, marks: Marks, lessons?: string): Promise<void> {
  return transact('readwrite', async (transaction) => {
    if (lessons === undefined || lessons === (await stateOf(transaction, palette)).lessons)
      await mark(transaction, palette, marks);
  });
}

/** Asks for every model that was trained here to be trained again. */
export function markModelsOutdated(): Promise<void> {
  return transact('readwrite', async (transaction) => {
    for (const [palette, slot] of await transaction.objectStore('models').getAllKeys())
      if (slot === 'current') await mark(transaction, palette, { needsTraining: true });
  });
}

/**
 * Puts a new model in service, or none if no example is left, and keeps the last one to go back to.
 * A model that was cancelled or overtaken by a change in the meantime is dropped.
 */
export function storeModel(palette: string, lessons: string, bytes?: Uint8Array<ArrayBuffer>): Promise<void> {
  return editForGood(async (edit) => {
    const state = await stateOf(edit.transaction, palette);
    if (!state.needsTraining || state.lessons !== lessons) return;
    const current = await rowAt(edit.transaction, 'models', [palette, 'current']);
    if (bytes) {
      if (current && indexedDB.cmp(current.bytes, bytes) !== 0)
        await edit.put('models', { ...current, id: 'previous' });
      await edit.put('models', { palette, id: 'current', bytes, lessons, added: Date.now() });
    } else {
      for (const slot of ['current', 'previous']) await edit.remove('models', [[palette, slot]]);
    }
    await mark(edit.transaction, palette, { needsTraining: false });
  });
}

export function storeGuesses(
  palette: string,
  lessons: string,
  guesses: Row<'models'>['guesses'],
): Promise<void> {
  return transact('readwrite', async (transaction) => {
    const current = await rowAt(transaction, 'models', [palette, 'current']);
    if (current?.lessons === lessons) await transaction.objectStore('models').put({ ...current, guesses });
  });
}

/** Swaps the model in service with the one before it, so doing it again undoes it. */
export function swapModels(palette: string): Promise<void> {
  return editForGood(async (edit) => {
    const current = await rowAt(edit.transaction, 'models', [palette, 'current']);
    const previous = await rowAt(edit.transaction, 'models', [palette, 'previous']);
    if (!current || !previous) return;
    await edit.put('models', [
      { ...current, id: 'previous' },
      { ...previous, id: 'current' },
    ]);
    await mark(edit.transaction, palette, { needsTraining: false });
  });
}
