import { ACCEPT } from '../../reader/response.ts';

// Chromium can refuse a name that resolves to a private address, but then it also refuses everything
// behind a proxy on this machine. Such a proxy shows in that several hosts fail and none succeeds.
const HOSTS_THAT_SHOW_A_PROXY = 4;

let checkHasPassed = false;
const failedHosts = new Set<string>();
const underWay = new Set<Promise<unknown>>();

/** A request that leaves no trace in the browser and tells nothing of the user. */
function anonymousFetch(url: URL, init: RequestInit & { targetAddressSpace?: 'public' }): Promise<Response> {
  return fetch(url, {
    ...init,
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    cache: 'no-store',
    headers: { accept: ACCEPT },
  });
}

export async function publicFetch(url: URL, signal: AbortSignal): Promise<Response> {
  const checked = anonymousFetch(url, { signal, targetAddressSpace: 'public' }).then(
    (response) => {
      checkHasPassed = true;
      return response;
    },
    (error) => {
      if (!signal.aborted) failedHosts.add(url.hostname);
      throw error;
    },
  );
  underWay.add(checked);
  try {
    return await checked;
  } catch (error) {
    if (!checkHasPassed) await Promise.allSettled(underWay);
    if (checkHasPassed || failedHosts.size < HOSTS_THAT_SHOW_A_PROXY) throw error;
    return await anonymousFetch(url, { signal });
  } finally {
    underWay.delete(checked);
  }
}
