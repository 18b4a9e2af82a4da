import browser from 'webextension-polyfill';
import { groupBy } from '../../core/group-by.ts';
import { InputError } from '../../core/input-error.ts';
import {
  type Batch,
  type Destination,
  journal,
  type Move,
  type MoveStatus,
  moveStatus,
} from '../../store/bookmarks/records.ts';
import { BOOKMARK_ACCESS } from '../../store/bookmarks/settings.ts';
import { isGranted } from '../../store/grants.ts';
import { resumable } from '../resumable.ts';
import { childrenOf, isFolder } from './browser-tree.ts';
import { returnPlaces } from './restore-order.ts';

// Each step looks at where a bookmark is now, so a batch can be begun again from any point. Nothing is ever
// deleted but a folder that the batch made and that is empty.

const BATCHES_KEPT = 50;
const REPORT_EVERY = 50;

let isInterrupted = false;

const inTurn = (change: () => Promise<void>): Promise<void> =>
  navigator.locks.request('bookmark journal', change);

const changeLast = (change: Partial<Batch>): Promise<void> =>
  journal.update((batches = []) =>
    batches.map((batch, index) => (index === batches.length - 1 ? { ...batch, ...change } : batch)),
  );

/** Those of `moves` whose bookmarks are now in the folder that `folderOf` names. */
async function movesAt(moves: Move[], folderOf: (move: Move) => string | undefined): Promise<Set<Move>> {
  const found = new Set<Move>();
  for (const [folder, expected] of groupBy(moves, folderOf)) {
    const urls = new Map(((folder && (await childrenOf(folder))) || []).map(({ id, url }) => [id, url]));
    for (const move of expected) if (urls.get(move.id) === move.url) found.add(move);
  }
  return found;
}

async function existingFolder(destination: Destination): Promise<string | undefined> {
  if ('id' in destination) return destination.id;
  const siblings = await childrenOf(destination.parentId);
  return siblings?.find((node) => isFolder(node) && node.title === destination.name)?.id;
}

async function ensureFolder(destination: Destination): Promise<string> {
  const id = await existingFolder(destination);
  if (id || 'id' in destination) return id ?? '';
  const { parentId, name: title } = destination;
  // Its parent may be gone, and then its bookmarks stay where they are.
  return (await browser.bookmarks.create({ parentId, title }).catch(() => undefined))?.id ?? '';
}

/** Answers with how many of the batch are in place. A bookmark that the browser will not move is left. */
async function moveAll(
  steps: { id: string; parentId: string; index?: number }[],
  status: MoveStatus,
): Promise<number> {
  let { done } = status;
  for (const [count, { id, ...place }] of steps.entries()) {
    if (isInterrupted) break;
    if (count % REPORT_EVERY === 0) await moveStatus.set({ ...status, done });
    done += await browser.bookmarks.move(id, place).then(
      () => 1,
      () => 0,
    );
  }
  return done;
}

async function carryOut({ moves, destinations, folderIds }: Batch): Promise<void> {
  for (const destination of destinations.slice(folderIds.length))
    folderIds.push(await ensureFolder(destination));
  await changeLast({ folderIds });
  const waiting = await movesAt(moves, ({ from }) => from);
  const arrived = await movesAt(moves, ({ to }) => folderIds[to]);
  const status: MoveStatus = { phase: 'moving', done: arrived.size, total: moves.length, canUndo: true };
  const steps = moves
    .filter((move) => waiting.has(move) && folderIds[move.to])
    .map(({ id, to }) => ({ id, parentId: folderIds[to] }));
  const done = await moveAll(steps, status);
  if (isInterrupted) return;
  await moveStatus.set({ ...status, phase: 'moved', done });
  await journal.update((batches) =>
    batches?.map((batch) => (batch.phase === 'moving' ? { ...batch, phase: 'moved' } : batch)),
  );
}

async function takeBack({ moves, destinations, folderIds, orders }: Batch, canUndo: boolean): Promise<void> {
  // A stop may have come between making a folder and noting it.
  for (const destination of destinations.slice(folderIds.length))
    folderIds.push((await existingFolder(destination)) ?? '');
  const away = await movesAt(moves, ({ to }) => folderIds[to]);
  const home = await movesAt(moves, ({ from }) => from);
  const steps = [];
  for (const [parentId, returning] of groupBy(away, ({ from }) => from)) {
    const present = (await childrenOf(parentId))?.map(({ id }) => id);
    const places = present && returnPlaces(orders[parentId], present, new Set(returning.map(({ id }) => id)));
    for (const place of places ?? []) steps.push({ ...place, parentId });
  }
  const status: MoveStatus = { phase: 'undoing', done: home.size, total: moves.length, canUndo };
  const done = await moveAll(steps, status);
  if (isInterrupted) return;
  for (const [index, destination] of destinations.entries()) {
    const id = folderIds[index];
    const wasMade = id && 'parentId' in destination && !orders[destination.parentId].includes(id);
    if (wasMade && (await childrenOf(id))?.length === 0) await browser.bookmarks.remove(id);
  }
  await moveStatus.set({ ...status, phase: 'undone', done });
  await journal.update((batches) => batches?.filter(({ phase }) => phase !== 'undoing'));
}

export const moving = resumable('move bookmarks', async () => {
  isInterrupted = false;
  const batches = (await journal.get()) ?? [];
  const last = batches.at(-1);
  if (!last || last.phase === 'moved' || !(await isGranted(BOOKMARK_ACCESS))) return;
  await (last.phase === 'moving' ? carryOut(last) : takeBack(last, batches.length > 1));
});

/** Writes the batch down, and starts it. A request that comes again under the same `id` only finishes it. */
export function moveBookmarks(moves: Move[], destinations: Destination[], id: string): Promise<void> {
  return inTurn(async () => {
    await moving.run();
    if ((await journal.get())?.some((batch) => batch.id === id)) return;
    const parents = destinations.flatMap((place) => ('parentId' in place ? place.parentId : []));
    const orders: Batch['orders'] = {};
    for (const folder of new Set([...moves.map(({ from }) => from), ...parents]))
      orders[folder] = (await childrenOf(folder))?.map(({ id }) => id) ?? [];
    // What is no longer where the plan saw it has no part in the batch, nor in undoing it.
    const inPlace = await movesAt(moves, ({ from }) => from);
    const due = moves.filter((move) => inPlace.has(move));
    if (due.length === 0) throw new InputError('bookmarks_changed', 'The bookmarks have changed meanwhile.');
    const batch: Batch = { id, phase: 'moving', moves: due, destinations, folderIds: [], orders };
    await journal.update((batches = []) => [...batches, batch].slice(-BATCHES_KEPT));
    moving.run();
  });
}

/** Takes back the last batch, even one that is still under way. */
export function undoMoves(): Promise<void> {
  return inTurn(async () => {
    await changeLast({ phase: 'undoing' });
    isInterrupted = true;
    moving.run();
  });
}

/** Gives up the means to undo. */
export function keepMoves(): Promise<void> {
  return inTurn(async () => {
    await moving.run();
    await journal.set(undefined);
    await moveStatus.set(undefined);
  });
}
