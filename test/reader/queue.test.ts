import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ReadingQueue, type Transport } from '../../src/reader/queue.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A web in which every answer takes 100 ms. */
function mockWeb(answer: (url: URL) => ResponseInit = () => ({})) {
  const asked: { url: URL; time: number; beside: URL[] }[] = [];
  const open = new Set<URL>();
  const transport: Transport = async (url) => {
    asked.push({ url, time: Date.now(), beside: [...open.add(url)] });
    const init = answer(url);
    await new Promise((resolve) => setTimeout(resolve, 100));
    open.delete(url);
    const { status, headers } = new Response(null, init);
    return { url: url.href, status, headers, body: null };
  };
  const queue = new ReadingQueue();
  return { asked, read: (url: string, options = {}) => queue.read(new URL(url), transport, options) };
}

async function settle<Value>(readings: Promise<Value>[]) {
  const all = Promise.all(readings);
  await vi.runAllTimersAsync();
  return all;
}

const times = <Value>(length: number, make: (index: number) => Value) =>
  Array.from({ length }, (_, index) => make(index));

test('six requests run at once, and two on a host', async () => {
  const { asked, read } = mockWeb();
  await settle(times(50, (index) => read(`https://site${Math.floor(index / 10)}.example/${index}`)));
  expect(Math.max(...asked.map(({ beside }) => beside.length))).toBe(6);
  expect(
    Math.max(...asked.map(({ url, beside }) => beside.filter(({ host }) => host === url.host).length)),
  ).toBe(2);
});

test('a higher priority takes the next free turn', async () => {
  const { asked, read } = mockWeb();
  await settle(
    times(20, (index) => read(`https://site${index}.example/`, { priority: index === 19 ? 1 : 0 })),
  );
  expect(asked[6].url.host).toBe('site19.example');
});

test('a cancelled reading rejects and is never sent', async () => {
  const { asked, read } = mockWeb();
  const leaving = new AbortController();
  const readings = times(10, (index) =>
    read(`https://a.example/${index}`, leaving).catch(({ name }) => name),
  );
  await vi.advanceTimersByTimeAsync(50);
  leaving.abort();
  expect(new Set(await settle(readings))).toEqual(new Set(['AbortError']));
  expect(asked).toHaveLength(2);
});

test('300 pages of a host that allows two requests a second are all read, without holding up others', async () => {
  let served: number[] = [];
  const refusals: number[] = [];
  const { asked, read } = mockWeb(({ host }) => {
    if (host !== 'strict.example') return {};
    served = served.filter((time) => time > Date.now() - 1000);
    if (served.push(Date.now()) <= 2) return {};
    refusals.push(Date.now() + 100);
    return { status: 429, headers: { 'retry-after': '2' } };
  });
  const start = Date.now();
  const readings = await settle([
    ...times(300, (index) => read(`https://strict.example/${index}`)),
    ...times(20, (index) => read(`https://calm.example/${index}`)),
  ]);
  expect(readings.filter(({ kind }) => kind !== 'page')).toEqual([]);
  const strict = asked.filter(({ url }) => url.host === 'strict.example');
  expect(
    strict.filter(({ time }) => refusals.some((refused) => time > refused && time < refused + 2000)),
  ).toEqual([]);
  expect(refusals.length).toBeLessThan(10);
  expect(asked.findLast(({ url }) => url.host === 'calm.example')?.time).toBeLessThan(start + 1100);
});

test('a long pause is reported and kept, not waited for', async () => {
  const { asked, read } = mockWeb(() => ({ status: 429, headers: { 'retry-after': '3600' } }));
  const busy = { failure: 'busy', retryAt: Date.now() + 100 + 3600_000 };
  expect(await settle([read('https://a.example/1')])).toMatchObject([busy]);
  expect(await settle([read('https://a.example/2')])).toMatchObject([busy]);
  expect(asked).toHaveLength(1);
});

test('a host that stays busy is left alone, however many of its pages are waiting', async () => {
  const { asked, read } = mockWeb(() => ({ status: 429, headers: { 'retry-after': '1' } }));
  const readings = await settle(times(300, (index) => read(`https://a.example/${index}`)));
  expect(readings).toMatchObject(times(300, () => ({ failure: 'busy' })));
  expect(asked.length).toBeLessThan(10);
});

test('the deadline ends a request that never answers', async () => {
  const silent: Transport = (_, signal) =>
    new Promise((_, reject) => signal.addEventListener('abort', reject));
  const [reading] = await settle([new ReadingQueue().read(new URL('https://a.example/'), silent, {})]);
  expect(reading).toMatchObject({ failure: 'unreachable', cause: expect.stringContaining('10 s') });
});
