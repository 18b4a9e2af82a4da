import { statSync } from 'node:fs';
import { addressOf } from '../src/core/document/document.ts';
import { BUILT_IN_ENGINES } from '../src/engines/built-in.ts';
import { type Extension, launch } from '../test/support/browser.ts';
import { attachToWorker } from '../test/support/worker-session.ts';
import { type Browser, inBothBrowsers, type Tab } from './browsers/both.ts';
import { type BenchOptions, type Measurement, median } from './measure.ts';
import { type BenchPage, samplePages, sampleResults, savedPages, steadied } from './results/pages.ts';
import { load, scriptTimes, serve } from './results/probe.ts';

/** Pages by the name of their rows. */
type Sets = Record<string, BenchPage[]>;

const MOST_SHIFT = 0.01;

async function medianOver<Item>(items: Item[], measure: (item: Item) => Promise<number>): Promise<number> {
  const values: number[] = [];
  for (const item of items) values.push(await measure(item));
  return median(values);
}

async function* lastTags(browser: Browser, sets: Sets): AsyncIterable<Measurement> {
  const tab = await browser.open('about:blank');
  const warm = async (page: BenchPage): Promise<number> => (await load(tab, page)).lastTag;
  const cold = (page: BenchPage): Promise<number> => browser.stopWorker().then(() => warm(page));
  for (const [set, pages] of Object.entries(sets)) {
    const name = `${set}: last tag`;
    yield { name: `${name} after DOMContentLoaded`, ms: await medianOver(pages, warm), note: 'target 50 ms' };
    yield { name: `${name}, worker stopped`, ms: await medianOver(pages, cold), note: 'target 150 ms' };
  }
}

/** What a page shifts by itself is taken off. */
async function shiftOf(tab: Tab, page: BenchPage): Promise<number> {
  const { shift } = await load(tab, page);
  if (shift < MOST_SHIFT) return shift;
  const usual = (bare: boolean): Promise<number> =>
    medianOver(Array(3).fill(page), async () => (await load(tab, page, { bare })).shift);
  return (await usual(false)) - (await usual(true));
}

/** Only Chromium reports tasks and shifts. */
async function* costs(extension: Extension, sets: Sets, everyPage: BenchPage[]): AsyncIterable<Measurement> {
  const tab = await extension.context.newPage();
  for (const [set, pages] of Object.entries(sets)) {
    const tasks = await scriptTimes(tab, async () => {
      for (const page of pages) await load(tab, page);
    });
    const note = `${tasks.filter((ms) => ms > 16).length} over the target of 16 ms in ${pages.length} loads`;
    yield { name: `Chromium, ${set}: longest task`, ms: Math.max(...tasks), note };
  }

  await tab.waitForTimeout(2000);
  const idle = await scriptTimes(tab, () => tab.waitForTimeout(3000));
  yield { name: 'Chromium, idle page, 3 s', note: `${idle.length} scripts ran; target 0` };

  const options = await extension.openOptions();
  for (const { id } of BUILT_IN_ENGINES)
    await options.evaluate(
      `chrome.runtime.sendMessage({ name: 'switchEngine', request: { id: '${id}', on: true } })`,
    );
  await options.close();
  let worst = { name: '', shift: 0 };
  for (const page of everyPage) {
    const shift = await shiftOf(tab, page);
    if (shift >= worst.shift) worst = { name: page.name, shift };
  }
  yield {
    name: `Chromium, worst layout shift of ${everyPage.length} pages`,
    note: `${worst.shift.toFixed(4)} on ${worst.name}; target ${MOST_SHIFT}`,
  };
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
  const saved = dataDir ? savedPages(dataDir) : [];
  const samples = { '10 results': samplePages(10), '100 results': samplePages(100) };
  const someSaved = saved.filter(({ name }, index) => /^(google|bing)/.test(name) && index % 4 === 3);
  const sets: Sets = { ...(dataDir && { 'saved pages': someSaved }), ...samples };
  const everyPage = [...saved.map(steadied), ...Object.values(samples).map(([first]) => first)];
  const route = serve([...everyPage, ...Object.values(sets).flat()]);

  yield* inBothBrowsers(route, (browser) => lastTags(browser, sets));
  const chromium = await launch({ route, grant: true });
  try {
    yield* costs(chromium, sets, everyPage);
    yield* inWorker(chromium);
  } finally {
    await chromium.close();
  }
}
