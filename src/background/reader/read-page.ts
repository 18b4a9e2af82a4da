import browser from 'webextension-polyfill';
import { httpsTwin, objectionTo } from '../../reader/policy.ts';
import { ReadingQueue, type ReadOptions, type Transport } from '../../reader/queue.ts';
import { failed, type Reading } from '../../reader/reading.ts';
import { isGranted } from '../../store/grants.ts';
import { READING_ACCESS } from '../../store/reading-setting.ts';
import { publicFetch } from './public-fetch.ts';
import { requestRules } from './request-rules.ts';

/** Session storage outlives the worker and is never written to disk. */
const queue = new ReadingQueue({
  get: async (host) =>
    (await browser.storage.session.get(`pause ${host}`))[`pause ${host}`] as number | undefined,
  set: (host, until) => browser.storage.session.set({ [`pause ${host}`]: until }),
});

const transport: Transport = async (url, signal) => {
  // Without the permission the request would still go out, and the rules would not guard it.
  if (!(await isGranted(READING_ACCESS))) return failed('refused', 'the permission to read sites is missing');
  await requestRules();
  return publicFetch(url, signal);
};

/** Reads an address through every guard and queue. Each caller checks its own switch. */
export async function readPage(address: string, options: ReadOptions = {}): Promise<Reading> {
  const url = URL.parse(address);
  if (!url) return failed('refused', 'it is not a web address');
  // A browser cannot see where a name leads, and a port of its own is the mark of a private service.
  const objection = url.port ? 'it names a port' : objectionTo(url);
  return objection ? failed('refused', objection) : queue.read(httpsTwin(url), transport, options);
}
