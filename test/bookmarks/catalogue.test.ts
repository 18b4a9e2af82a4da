import { describe, expect, test } from 'vitest';
import { arrivalsBetween, cameInBurst } from '../../src/background/bookmarks/arrivals.ts';
import { DEFAULT_GENRES } from '../../src/core/model/genres.ts';
import { finish } from '../../src/core/work.ts';
import type { Label } from '../../src/messages/label.ts';
import { approvedMoves, planByGenre } from '../../src/options/bookmarks/plan.ts';
import { genreCounts, withGenres } from '../../src/options/bookmarks/selection.ts';
import { type Entry, entryAt, NO_GENRE, packCatalogue } from '../../src/store/bookmarks/catalogue.ts';

const NOW = 1_700_000_000_000;
const genres = DEFAULT_GENRES.filter(({ id }) => id === 'help' || id === 'shop');
const folders = [
  { id: 'root', name: '', parent: -1, isLocked: true },
  { id: 'other', name: 'Other', parent: 0 },
  { id: 'garden', name: 'Garden', parent: 1 },
  { id: 'shops', name: 'shop', parent: 1 },
  { id: 'managed', name: 'Managed', parent: 0, isLocked: true },
];

function label(best: string, p = 0.875, rest: Partial<Label> = {}): Label {
  const ranked = [
    { id: best, p },
    { id: best === 'shop' ? 'help' : 'shop', p: 1 - p },
  ];
  return { genres: ranked, sure: p > 0.8, fits: true, blocked: false, source: 'snippet', ...rest };
}

const entry = (id: string, folder = 1, verdict = label('shop'), addedAt = NOW): Entry => ({
  id,
  url: `https://site.example/${id}`,
  title: id,
  folder,
  verdict,
  addedAt,
});
const pack = (...entries: Entry[]) =>
  finish(packCatalogue({ stamp: '', palette: { id: 'test', revision: '', genres }, folders }, entries));

const MIXED = [
  { ...entry('two', 1, label('help', 0.625, { source: 'page' })), outcome: 'read' as const },
  { ...entry('own', 2, label('shop', 1, { source: 'user' })), tags: ['a'], note: 'b' },
  entry('none', 2, label('shop', 0.75, { fits: false })),
];

test('a catalogue gives back what was packed', () => {
  expect(MIXED.map((_, index) => entryAt(pack(...MIXED), index))).toEqual(MIXED);
});

test('each bar of the chart counts what its filter shows, second genres included', () => {
  const catalogue = pack(...MIXED);
  expect(Object.fromEntries(genreCounts(catalogue, [0, 1, 2]))).toEqual({ 0: 1, 1: 2, [NO_GENRE]: 1 });
  expect([0, 1, NO_GENRE].map((place) => withGenres(catalogue, [0, 1, 2], [place]))).toEqual([
    [0],
    [0, 1],
    [2],
  ]);
});

describe('the plan', () => {
  const catalogue = pack(
    entry('loose'),
    entry('unsure', 1, label('shop', 0.75)),
    entry('manual', 1, label('help')),
    entry('nested', 2),
    entry('settled', 3),
    entry('fixed', 4),
  );
  const plan = (withSubfolders: boolean) => planByGenre(catalogue, 0, withSubfolders, ({ id }) => id);

  test('leaves out the unsure, the settled and the locked, and subfolders unless asked', () => {
    expect(plan(false).map(({ name, isNew, bookmarks }) => [name, isNew, bookmarks])).toEqual([
      ['shop', false, [0]],
      ['help', true, [2]],
    ]);
    expect(plan(true).map(({ bookmarks }) => bookmarks)).toEqual([[0, 3], [2]]);
  });

  test('moves only what is approved, and makes no folder for nothing', () => {
    expect(approvedMoves(catalogue, plan(true), new Set([0, 2]))).toEqual({
      destinations: [{ parentId: 'other', name: 'shop' }],
      moves: [{ id: 'nested', url: 'https://site.example/nested', from: 'garden', to: 0 }],
    });
  });
});

describe('arrivals', () => {
  const burst = Array.from({ length: 20 }, (_, index) => entry(`b${index}`));

  test('are new bookmarks, also when their folder is picked a moment later', () => {
    expect(arrivalsBetween(pack(entry('a')), pack(entry('a'), entry('b')), NOW)).toEqual(['b']);
    expect(arrivalsBetween(pack(entry('a')), pack(entry('a', 2)), NOW + 20_000)).toEqual(['a']);
  });

  test('are not old bookmarks that a sync brings, nor any of a burst or of its tail', () => {
    expect(arrivalsBetween(pack(), pack(entry('a')), NOW + 3600_000)).toEqual([]);
    expect(arrivalsBetween(pack(), pack(...burst), NOW)).toEqual([]);
    const later = pack(...burst, entry('alone', 1, label('shop'), NOW + 60_000));
    expect([cameInBurst(later, 'b19'), cameInBurst(later, 'alone')]).toEqual([true, false]);
  });
});
