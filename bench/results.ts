import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { addressOf } from '../src/core/document/document.ts';
import { type Extension, launch } from '../test/support/browser.ts';
import { googlePage, type SampleResult } from '../test/support/result-pages.ts';
import { attachToWorker } from '../test/support/worker-session.ts';
import { type BenchOptions, type Measurement, median } from './measure.ts';
import { type Load, load, PROBE, scriptTimes } from './results/probe.ts';

/** Result pages by address. */
type Pages = Map<string, string | Buffer>;

const sampleResults = (count: number, seed = 0): SampleResult[] =>
  Array.from({ length: count }, (_, index) => ({
    url: `https://site${seed}-${index}.example/guides/kettle-${seed}`,
    title: `How to descale kettle ${seed}-${index}`,
    snippet: `Fill it with water and vinegar, boil it, and rinse it ${seed + index} times before you use it again.`,
  }));

const samplePage = (count: number): Pages =>
  new Map([[`https://www.google.com/search?q=${count}`, googlePage(sampleResults(count))]]);

/** Every fourth saved page of Google and Bing that has results. */
function savedPages(dataDir: string): Pages {
  const entries = ['google', 'bing'].flatMap((engine) =>
    readdirSync(join(dataDir, 'serps', engine))
      .filter((name) => name.endsWith('.json'))
      .map((name) => join(dataDir, 'serps', engine, name))
      .filter((path, index) => index % 4 === 3 && JSON.parse(readFileSync(path, 'utf8')).results.length > 0)
      .map((path, index) => {
        const html = gunzipSync(readFileSync(path.replace(/json$/, 'html.gz')));
        return [`https://www.${engine}.com/search?q=saved${index}`, html] as const;
      }),
  );
  return new Map(entries);
}

async function* onPages(
  extension: Extension,
  page: Page,
  name: string,
  pages: Pages,
): AsyncIterable<Measurement> {
  const urls = pages.size > 1 ? [...pages.keys()] : Array<string>(5).fill([...pages.keys()][0]);
  async function loadAll(before?: () => Promise<void>, tagged = true): Promise<Load[]> {
    const loads: Load[] = [];
    for (const url of urls) {
      await before?.();
      loads.push(await load(page, url, tagged));
    }
    return loads;
  }
  const lastTag = (loads: Load[]): number => median(loads.map((each) => each.lastTag));
  const warm = await loadAll();
  yield { name: `${name}: last tag after DOMContentLoaded`, ms: lastTag(warm), note: 'target 50 ms' };
  yield {
    name: `${name}: the same, worker stopped`,
    ms: lastTag(await loadAll(extension.stopWorker)),
    note: 'target 150 ms',
  };

  const tasks = await scriptTimes(page, loadAll);
  const over = tasks.filter((ms) => ms > 16).length;
  yield {
    name: `${name}: longest task`,
    ms: Math.max(...tasks),
    note: `${over} over the target of 16 ms in ${urls.length} loads`,
  };

  const engines = await extension.worker.evaluate(
    `chrome.storage.local.get('activeEngines').then(JSON.stringify)`,
  );
  await extension.worker.evaluate('chrome.storage.local.set({ activeEngines: [] })');
  const bare = await loadAll(undefined, false);
  await extension.worker.evaluate(
    `chrome.storage.local.remove('activeEngines').then(() => chrome.storage.local.set(${engines}))`,
  );
  const shift = Math.max(...warm.map((each, index) => each.shift - bare[index].shift));
  yield { name: `${name}: layout shift`, note: `worst page ${shift.toFixed(4)}; target 0.01` };
}

async function* inWorker(extension: Extension): AsyncIterable<Measurement> {
  const options = await extension.openOptions();
  /** Labels ten new results, and tells the time of the answer. */
  const search = (seed: number): Promise<number> => {
    const documents = sampleResults(10, seed).map(({ url, ...rest }) => ({
      address: addressOf(url),
      ...rest,
    }));
    const message = { name: 'labelResults', request: { documents } };
    return options.evaluate(`chrome.runtime.sendMessage(${JSON.stringify(message)}).then(() => Date.now())`);
  };
  const ready: number[] = [];
  while (ready.length < 7) {
    await extension.stopWorker();
    const answered = await search(0);
    ready.push(answered - (await extension.worker.evaluate<number>('performance.timeOrigin')));
  }
  yield { name: 'worker: first labels after its start', ms: median(ready), note: 'target 30 ms' };
  for (let seed = 0; seed < 1000; seed++) await search(seed);
  const { send } = await attachToWorker(extension);
  const { usedSize, backingStorageSize } = await send('Runtime.getHeapUsage');
  yield {
    name: 'worker: heap after 1,000 searches',
    megabytes: (usedSize + backingStorageSize) / 1e6,
    note: 'target 50 MB',
  };
}

export default async function* results({ dataDir }: BenchOptions): AsyncIterable<Measurement> {
  const kilobytes = statSync('dist/chromium/src/content/results/main.js').size / 1000;
  yield { name: 'content script', note: `${kilobytes.toFixed(1)} kB; target 70 kB` };
  const sets = {
    ...(dataDir && { 'saved pages': savedPages(dataDir) }),
    '10 results': samplePage(10),
    '100 results': samplePage(100),
  };
  const bodies = new Map(Object.values(sets).flatMap((pages) => [...pages]));
  const extension = await launch({
    route: (url) => (bodies.has(url) ? { body: bodies.get(url) } : undefined),
  });
  try {
    const page = await extension.context.newPage();
    await page.addInitScript(PROBE);
    for (const [name, pages] of Object.entries(sets)) yield* onPages(extension, page, name, pages);
    await load(page, [...bodies.keys()][0]);
    await page.waitForTimeout(2000);
    const idle = await scriptTimes(page, () => page.waitForTimeout(3000));
    yield { name: 'idle page, 3 s', note: `${idle.length} scripts ran; target 0` };
    yield* inWorker(extension);
  } finally {
    await extension.close();
  }
}
