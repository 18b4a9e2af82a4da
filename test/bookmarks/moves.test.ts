import 'fake-indexeddb/auto';
import { once } from 'node:events';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { journal, moveStatus } from '../../src/store/bookmarks/records.ts';
import { FakeBookmarks } from './fake-bookmarks.ts';

vi.stubGlobal('navigator', { locks: { request: (_: string, work: () => unknown) => work() } });

let tree: FakeBookmarks;
beforeEach(() => journal.set(undefined));

/** A new worker, whose call of the bookmarks API number `life` takes effect and never answers. */
async function startWorker(life = Number.POSITIVE_INFINITY) {
  const stop = new AbortController();
  const stopped = once(stop.signal, 'abort');
  const bookmarks = tree.api(() => {
    if (--life > 0) return undefined;
    stop.abort();
    return new Promise(() => {});
  });
  const done = async () => true;
  vi.resetModules();
  vi.doMock('webextension-polyfill', () => ({
    default: {
      bookmarks,
      alarms: { create: done, clear: done },
      permissions: { contains: done },
      runtime: { getPlatformInfo: done },
    },
  }));
  const moves = await import('../../src/background/bookmarks/moves.ts');
  const finish = (start?: Promise<void>) =>
    Promise.race([stopped, Promise.resolve(start).then(moves.moving.run)]);
  return { ...moves, finish };
}

const GENRES = ['Shop', 'Help', 'News'];
const destinations = GENRES.map((name) => ({ parentId: 'top', name }));

/** Each bookmark's folder, and its destination if it has one. `Help` exists already. */
function plant(bookmarks: { folder: string; to: number | null }[]) {
  tree = new FakeBookmarks();
  tree.add('top', { id: 'inner', title: 'Inner' });
  tree.add('top', { id: 'help', title: 'Help' });
  return bookmarks.flatMap(({ folder, to }, index) => {
    const bookmark = { id: `b${index}`, url: `https://site.example/${index}` };
    tree.add(folder, bookmark);
    return to === null || folder === 'help' ? [] : { ...bookmark, from: folder, to };
  });
}

const Bookmarks = fc.array(
  fc.record({ folder: fc.constantFrom('top', 'inner', 'help'), to: fc.option(fc.nat(2)) }),
  { maxLength: 20, size: 'max' },
);
const Lives = fc.array(fc.integer({ min: 1, max: 25 }), { maxLength: 3 });

test('stopped at any points, a batch is finished with no move made twice, and undone exactly', async () => {
  await fc.assert(
    fc.asyncProperty(Bookmarks, Lives, Lives, fc.boolean(), async (bookmarks, lives, undoLives, finishes) => {
      await journal.set(undefined);
      const moves = plant([{ folder: 'top', to: 0 }, ...bookmarks]);
      const before = tree.outline();
      for (const life of [...lives, ...(finishes ? [undefined] : [])]) {
        const worker = await startWorker(life);
        await worker.finish(
          (await journal.get()) ? undefined : worker.moveBookmarks(moves, destinations, crypto.randomUUID()),
        );
      }
      if (finishes) {
        expect(moves.map(({ id }) => tree.folderTitleOf(id))).toEqual(moves.map(({ to }) => GENRES[to]));
        expect(tree.moveCount).toBe(moves.length);
        expect(await moveStatus.get()).toMatchObject({ phase: 'moved', done: moves.length });
      }
      for (const [turn, life] of [...undoLives, undefined].entries()) {
        const worker = await startWorker(life);
        await worker.finish(turn === 0 ? worker.undoMoves() : undefined);
      }
      expect(tree.outline()).toEqual(before);
      expect(await journal.get()).toEqual([]);
    }),
    { seed: 6, numRuns: 25 },
  );
});

test('undoing leaves alone what the user has changed since', async () => {
  const moves = plant([0, 0, null, 2, 2].map((to) => ({ folder: 'top', to })));
  const worker = await startWorker();
  await worker.finish(worker.moveBookmarks(moves, destinations, crypto.randomUUID()));
  await tree.api().move('b0', { parentId: 'inner' });
  tree.add(tree.parentOf('b3'), { id: 'later', url: 'https://site.example/later' });
  await worker.finish(worker.undoMoves());
  expect(tree.outline()).toEqual([
    ['Inner', ['b0']],
    ['Help', []],
    'b1',
    'b2',
    'b3',
    'b4',
    ['News', ['later']],
  ]);
  expect(await moveStatus.get()).toMatchObject({ phase: 'undone', done: 3, total: 4 });
});

test('a bookmark whose old folder is gone stays where it is', async () => {
  const moves = plant([{ folder: 'inner', to: 0 }]);
  const worker = await startWorker();
  await worker.finish(worker.moveBookmarks(moves, destinations, crypto.randomUUID()));
  await tree.api().remove('inner');
  await worker.finish(worker.undoMoves());
  expect(tree.outline()).toEqual([
    ['Help', []],
    ['Shop', ['b0']],
  ]);
});

test('batches are undone one after the other, the latest first', async () => {
  const [first, second] = plant([0, 2].map((to) => ({ folder: 'top', to })));
  const worker = await startWorker();
  const outlines = [];
  for (const move of [first, second]) {
    outlines.push(tree.outline());
    await worker.finish(worker.moveBookmarks([move], destinations, crypto.randomUUID()));
  }
  for (const outline of outlines.reverse()) {
    await worker.finish(worker.undoMoves());
    expect(tree.outline()).toEqual(outline);
  }
});

test('a plan is refused when its id has passed to another address', async () => {
  const [move] = plant([{ folder: 'top', to: 0 }]);
  const stale = { ...move, url: 'https://other.example/' };
  await expect(
    (await startWorker()).moveBookmarks([stale], destinations, crypto.randomUUID()),
  ).rejects.toThrow('have changed');
  expect(tree.moveCount).toBe(0);
});

test('a request that is sent again after a stop makes no second batch, and is not refused', async () => {
  const moves = plant([0, 2].map((to) => ({ folder: 'top', to })));
  const stopped = await startWorker(5);
  await stopped.finish(stopped.moveBookmarks(moves, destinations, 'request'));
  const worker = await startWorker();
  await worker.finish(worker.moveBookmarks(moves, destinations, 'request'));
  expect(await journal.get()).toMatchObject([{ phase: 'moved', moves }]);
  expect(tree.moveCount).toBe(2);
});
