import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import type { Label } from '../../src/messages/label.ts';
import {
  CACHE_DAYS,
  CACHE_SIZE,
  cachedLabel,
  cacheLabel,
  clearPageCache,
  countCachedPages,
  prunePageCache,
} from '../../src/store/page-cache.ts';

const label: Label = {
  genres: [{ id: 'shop', p: 1 }],
  sure: true,
  fits: true,
  blocked: false,
  source: 'page',
};
const url = 'https://example.org/kettle';

afterEach(() => {
  vi.restoreAllMocks();
  return clearPageCache();
});

test('a label is found by its address, whatever the fragment', async () => {
  await cacheLabel(url, 'b', label);
  expect(await cachedLabel(`${url}#price`, 'b')).toEqual(label);
  expect(await cachedLabel(`${url}?page=2`, 'b')).toBeUndefined();
});

test('what another model said is not used, and is dropped', async () => {
  for (const revision of ['a', 'b', 'c']) await cacheLabel(url + revision, revision, label);
  expect(await cachedLabel(`${url}a`, 'b')).toBeUndefined();
  await prunePageCache('b');
  expect(await countCachedPages()).toBe(1);
  expect(await cachedLabel(`${url}b`, 'b')).toEqual(label);
});

test('an entry expires', async () => {
  await cacheLabel(url, 'b', label);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + CACHE_DAYS * 86_400_000);
  expect(await cachedLabel(url, 'b')).toBeUndefined();
  await prunePageCache('b');
  expect(await countCachedPages()).toBe(0);
});

test('the oldest entries go when the cache is full', async () => {
  let now = Date.now();
  vi.spyOn(Date, 'now').mockImplementation(() => now++);
  for (let index = 0; index < CACHE_SIZE + 2; index++) await cacheLabel(url + index, 'b', label);
  await prunePageCache('b');
  expect(await countCachedPages()).toBe(CACHE_SIZE);
  expect([await cachedLabel(`${url}1`, 'b'), await cachedLabel(`${url}2`, 'b')]).toEqual([undefined, label]);
});
