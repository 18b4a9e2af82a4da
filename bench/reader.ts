import type { Page } from 'playwright-core';
import { readPage } from '../src/reader/node.ts';
import { forgetPages, labelsFromReading } from '../test/reader/extension-page.ts';
import { forumPage } from '../test/reader/pages.ts';
import { type Extension, launch } from '../test/support/browser.ts';
import { serveWeb } from '../test/support/server.ts';
import { type Measurement, measure, median } from './measure.ts';

const RUNS = 5;
const POST =
  '<div class="post"><a href="/members/1">A member</a><p>Thanks, that mended my kettle at last.</p></div>';

const pageOf = (kilobytes: number): string => forumPage(POST.repeat((1000 * kilobytes) / POST.length));
const USUAL_PAGE = pageOf(150);

const addresses = (length: number, address: (index: number) => string): string[] =>
  Array.from({ length }, (_, index) => address(index));

async function medianOf(time: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  while (times.length < RUNS) times.push(await time());
  return median(times);
}

async function* inNode(): AsyncIterable<Measurement> {
  const web = await serveWeb(() => ({ body: USUAL_PAGE }));
  for (const items of [1, 50, 500]) {
    const urls = addresses(items, (index) => `http://127.0.0.1:${web.port}/${index}`);
    const baseline = `bare fetch, ${items} in turn`;
    const bare = async (): Promise<void> => {
      for (const url of urls) await (await fetch(url)).text();
    };
    const guarded = (): Promise<unknown> =>
      Promise.all(urls.map(async (url) => (await readPage(url, { typed: true })).kind));
    yield { name: baseline, items, ...(await measure(bare, 3)) };
    yield { name: `Node reader, ${items} of 150 kB`, items, baseline, ...(await measure(guarded, 3)) };
  }
  web.close();
}

async function* resultPages(options: Page): AsyncIterable<Measurement> {
  await options.evaluate('chrome.storage.local.set({ readResultPages: true })');
  for (const items of [1, 10, 100]) {
    const urls = addresses(items, (index) => `https://site${index}.example/150`);
    const read = async (): Promise<number> => {
      const start = performance.now();
      if ((await labelsFromReading(options, urls)).includes(null)) throw new Error('A page was not read');
      return performance.now() - start;
    };
    await read();
    yield { name: `extension, ${items} of 150 kB, cached`, items, ms: await medianOf(read) };
    yield {
      name: `extension, ${items} of 150 kB, fetched`,
      items,
      ms: await medianOf(() => forgetPages(options).then(read)),
    };
  }
}

/** Notes in the popup's own clock when the verdict is there. */
const WATCH_POPUP = `window.shown = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector('.verdict')) resolve(performance.now());
}).observe(document, { childList: true, subtree: true }))`;

const TIME_EVIDENCE = `chrome.tabs.query({ active: true }).then(async ([tab]) => {
  const start = performance.now();
  const { error } = await chrome.runtime.sendMessage({ name: 'showEvidence', request: { tabId: tab.id } });
  if (error) throw new Error(error.message);
  return performance.now() - start;
})`;

async function* openPage(extension: Extension): AsyncIterable<Measurement> {
  for (const kilobytes of [15, 150, 1500]) {
    const page = await extension.open(`https://open.example/${kilobytes}`);
    const popup = await extension.openPopup(page);
    await popup.addInitScript(WATCH_POPUP);
    const open = (): Promise<number> => popup.reload().then(() => popup.evaluate('shown'));
    yield { name: `popup, page of ${kilobytes} kB`, ms: await medianOf(open), note: 'target 200' };
    yield {
      name: `show evidence, page of ${kilobytes} kB`,
      ms: await medianOf(() => popup.evaluate(TIME_EVIDENCE)),
    };
    await Promise.all([popup.close(), page.close()]);
  }
}

export default async function* (): AsyncIterable<Measurement> {
  yield* inNode();
  const extension = await launch({
    grant: ['https://*/*'],
    route: (url) => ({ body: pageOf(Number(url.split('/').at(-1)) || 0) }),
  });
  try {
    yield* resultPages(await extension.openOptions());
    yield* openPage(extension);
  } finally {
    await extension.close();
  }
}
