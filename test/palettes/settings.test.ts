import { expect, test, vi } from 'vitest';
import { filingNotices } from '../../src/store/bookmarks/settings.ts';
import { engineSwitch, ownDescriptions, searxngAddress } from '../../src/store/engine-settings.ts';
import { activePaletteId } from '../../src/store/palettes/active-id.ts';
import { paused, pinnedGenres, savedFilters, standingPreferences } from '../../src/store/preferences.ts';
import { readResultPages } from '../../src/store/reading-setting.ts';
import version1 from './fixtures/1/settings.json' with { type: 'json' };

const get = vi.hoisted(() => vi.fn());
vi.mock('webextension-polyfill', () => ({ default: { storage: { local: { get } } } }));

const SETTINGS = [
  activePaletteId,
  readResultPages,
  paused,
  filingNotices,
  standingPreferences,
  pinnedGenres,
  savedFilters,
  engineSwitch('bing'),
  searxngAddress,
  ownDescriptions,
];

async function readAll(stored: object) {
  get.mockResolvedValue(stored);
  return Object.fromEntries(await Promise.all(SETTINGS.map(async ({ key, get }) => [key, await get()])));
}

test('the settings that version 1 wrote still open', async () => {
  expect(await readAll(version1)).toEqual(version1);
});

test('a damaged setting counts as its default, and harms no other', async () => {
  expect(await readAll({ ...version1, savedFilters: [7] })).toEqual({ ...version1, savedFilters: [] });
});
