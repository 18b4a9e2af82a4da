import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => void vi.unstubAllGlobals());

/** Fetches each host from a browser whose address check refuses some, and lists those that were reached. */
async function reached(hosts: string[], isRefused: (host: string) => boolean) {
  vi.resetModules();
  const { publicFetch } = await import('../../src/background/reader/public-fetch.ts');
  vi.stubGlobal('fetch', async ({ host }: URL, { targetAddressSpace }: { targetAddressSpace?: string }) => {
    if (targetAddressSpace && isRefused(host)) throw new TypeError('Failed to fetch');
    // A refusal is quicker than any answer.
    return new Promise((resolve) => setTimeout(resolve, 1, host));
  });
  const { signal } = new AbortController();
  const outcomes = await Promise.allSettled(
    hosts.map((host) => publicFetch(new URL(`https://${host}`), signal)),
  );
  return outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : []));
}

const HOSTS = ['a.example', 'b.example', 'c.example', 'd.example', 'e.example', 'f.example'];

test('one host that passes the address check keeps it in force for all', async () => {
  expect(await reached(HOSTS, (host) => host !== 'f.example')).toEqual(['f.example']);
});

test('a few refused hosts are not taken for a proxy', async () => {
  expect(await reached(HOSTS.slice(0, 3), () => true)).toEqual([]);
});

test('behind a local proxy, where the check refuses every host, pages are still read', async () => {
  expect(await reached(HOSTS, () => true)).toEqual(HOSTS);
});
