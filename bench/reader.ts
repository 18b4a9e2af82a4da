import { readPage } from '../src/reader/node.ts';
import { labelsFromReading } from '../test/reader/extension-page.ts';
import { forumPage } from '../test/reader/pages.ts';
import { serveWeb } from '../test/support/server.ts';
import { until } from '../test/support/until.ts';
import { type Browser, inBothBrowsers, inPage, medianOf, type Tab } from './browsers/both.ts';
import { type Measurement, measure } from './measure.ts';

const POST =
  '<div class="post"><a href="/members/1">A member</a><p>Thanks, that mended my kettle at last.</p></div>';

const pageOf = (kilobytes: number): string => forumPage(POST.repeat((1000 * kilobytes) / POST.length));
const USUAL_PAGE = pageOf(150);

const addresses = (length: number, address: (index: number) => string): string[] =>
  Array.from({ length }, (_, index) => address(index));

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

async function* resultPages(options: Tab): AsyncIterable<Measurement> {
  let round = 0;
  for (const items of [1, 10, 100]) {
    async function read(): Promise<number> {
      const urls = addresses(items, (index) => `https://site${index}.example/${round}/150`);
      const start = performance.now();
      if ((await labelsFromReading(options, urls)).includes(null)) throw new Error('A page was not read');
      return performance.now() - start;
    }
    function readNew(): Promise<number> {
      round++;
      return read();
    }
    yield { name: `${items} of 150 kB, fetched`, items, ms: await medianOf(readNew) };
    yield { name: `${items} of 150 kB, cached`, items, ms: await medianOf(read) };
  }
}

/** By the popup's own clock. A tab in the background has slow timers, so a call to the browser makes the pause. */
const TIME_POPUP = `for (;; await chrome.runtime.getPlatformInfo()) {
  const [popup] = chrome.extension.getViews({ type: 'popup' });
  if (!popup?.document.querySelector('.verdict')) continue;
  const ms = popup.performance.now();
  popup.close();
  return ms;
}`;

const TIME_EVIDENCE = `const [{ id: tabId }] = await chrome.tabs.query({ active: true });
  return timed(() => send('showEvidence', { tabId }));`;

async function* openPage(browser: Browser, options: Tab): AsyncIterable<Measurement> {
  async function openPopup(): Promise<number> {
    await until('the last popup to close', () =>
      inPage(options, `return !chrome.extension.getViews({ type: 'popup' })[0]`),
    );
    const [ms] = await Promise.all([inPage(options, TIME_POPUP), browser.clickToolbarButton()]);
    return ms;
  }
  for (const kilobytes of [15, 150, 1500]) {
    const page = await browser.open(`https://open.example/${kilobytes}`);
    yield { name: `popup, page of ${kilobytes} kB`, ms: await medianOf(openPopup), note: 'target 200' };
    const ms = await medianOf(() => inPage(options, TIME_EVIDENCE));
    yield { name: `show evidence, page of ${kilobytes} kB`, ms };
    await page.close();
  }
}

async function* inBrowser(browser: Browser): AsyncIterable<Measurement> {
  const options = await browser.openOptions('');
  const id = await inPage<string>(options, `return (await withText('label', 'Read result pages')).htmlFor`);
  await options.click(`[id="${id}"]`);
  await inPage(options, 'await until(async () => (await chrome.storage.local.get()).readResultPages)');
  yield* resultPages(options);
  yield* openPage(browser, options);
}

export default async function* (): AsyncIterable<Measurement> {
  yield* inNode();
  yield* inBothBrowsers((url) => ({ body: pageOf(Number(url.split('/').at(-1)) || 0) }), inBrowser);
}
