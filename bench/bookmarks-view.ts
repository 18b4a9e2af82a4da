import manifest from '../manifest.json' with { type: 'json' };
import { readBookmarks } from '../src/core/bookmarks/read.ts';
import { VIEWS } from '../test/options/views.ts';
import { forumPage } from '../test/reader/pages.ts';
import { launch } from '../test/support/browser.ts';
import { launchFirefox, press } from '../test/support/firefox.ts';
import { exportFile } from './bookmarks/export-file.ts';
import * as probe from './bookmarks/probes.ts';
import { type Measurement, median } from './measure.ts';
import { backupWithCorrections } from './palettes/records.ts';

// `BENCH_BROWSER=Chromium BENCH_SIZES=5000` runs a part. Firefox takes minutes to be given 50,000 bookmarks.
const SIZES = (process.env.BENCH_SIZES ?? '200,5000,50000').split(',').map(Number);
const RUNS = 5;
const EXAMPLES = 2000;
const OPTIONS = `/${manifest.options_ui.page}`;
const POPUP = `/${manifest.action.default_popup}`;
const route = (): { body: string } => ({ body: forumPage() });

interface Session {
  /** The Bookmarks view, with the permission. */
  tab: probe.Tab;
  close(): Promise<void>;
}

const BROWSERS: Record<string, () => Promise<Session>> = {
  async Chromium(): Promise<Session> {
    const { openOptions, close } = await launch({ route, grant: ['bookmarks'] });
    return { tab: await openOptions('bookmarks'), close };
  },
  async Firefox(): Promise<Session> {
    const { openOwn, close } = await launchFirefox(route);
    const page = await openOwn(`${manifest.options_ui.page}#bookmarks`);
    await page.bringToFront();
    await press(page, 'Label my bookmarks');
    return { tab: page as unknown as probe.Tab, close };
  },
};

async function repeated(time: (run: number) => Promise<number>): Promise<number> {
  const times: number[] = [];
  while (times.length < RUNS) times.push(await time(times.length));
  return median(times);
}

const settle = (tab: probe.Tab): Promise<number> =>
  probe.timeToAnswer(tab, 'refreshBookmarks', { source: 'browser' });

async function* importing(tab: probe.Tab, file: string, items: number): AsyncIterable<Measurement> {
  await probe.see(tab, '.explorer');
  await settle(tab);
  const [labelled, analysed] = await probe.timesOfImport(tab, await probe.pick(tab, file));
  yield { name: 'a file read and labelled', ms: labelled, items };
  yield { name: 'a file read, labelled and analysed', ms: analysed, items };
  await probe.click(tab, 'Remove the imported file');
}

async function* browsing(tab: probe.Tab): AsyncIterable<Measurement> {
  yield { name: 'a frame while scrolling', ms: median(await probe.frameTimes(tab)) };
  yield { name: 'a genre filter', ms: await repeated(() => probe.timeToReact(tab, '.genre-chart button')) };
  await probe.click(tab, 'Show all');
  const search = (text: string): Promise<number> => probe.timeToReact(tab, '[type=search]', text);
  yield { name: 'a key in the search', ms: await repeated((run) => search('wikipedia'.slice(0, run + 1))) };

  const page = { url: 'https://new.example/', title: 'Newcomer' };
  await search(page.title);
  const ms = await probe.timeToArrive(tab, page);
  yield { name: 'a new bookmark, to its label', ms, note: 'of which 500 ms wait for more changes' };
  await settle(tab);

  const verdict = { genres: [{ id: 'shop', p: 1 }], sure: true, fits: true, blocked: false };
  const advise = (): Promise<number> => probe.timeToAnswer(tab, 'filingAdvice', { page, verdict });
  yield { name: 'a folder for the open page', ms: await repeated(advise) };
}

async function* opening(tab: probe.Tab): AsyncIterable<Measurement> {
  await probe.click(tab, 'Backup');
  await probe.see(tab, 'h1', 'Backup');
  await probe.pick(tab, backupWithCorrections(EXAMPLES));
  await probe.click(tab, 'Replace everything');
  await probe.see(tab, '.toast', 'Restored');
  await tab.evaluate(`location.hash = 'palettes/default'`);
  await probe.see(tab, '.matrix');
  await probe.click(tab, 'Backup');
  for (const [view, selector] of Object.entries(VIEWS)) {
    const ms = await repeated(async () => {
      if (view === 'bookmarks') await settle(tab);
      return probe.timeToOpen(tab, `${OPTIONS}#${view}`, selector);
    });
    await settle(tab);
    yield { name: `opening #${view}, with 2,000 examples`, ms, note: 'target: 200 ms' };
  }
  const ms = await repeated(() => probe.timeToOpen(tab, `${OPTIONS}#palettes/default`, '.rows li'));
  yield { name: 'opening #palettes/default, to the examples below the first screen', ms };

  // A tab behind the page stands in for the popup, and a host of the manifest for the grant of a click.
  await probe.visit(tab, 'https://www.bing.com/thread');
  const popup = (selector: string): Promise<number> =>
    repeated(() => probe.timeToOpen(tab, POPUP, selector, false));
  yield { name: 'opening the popup, with 2,000 examples', ms: await popup('.teach'), note: 'target: 200 ms' };
  yield { name: 'opening the popup, to its folders', ms: await popup('.filing') };
}

async function* session(tab: probe.Tab, size: number): AsyncIterable<Measurement> {
  const file = exportFile(size);
  await probe.prepare(tab);
  yield* importing(tab, file, size);
  await probe.plant(tab, readBookmarks(Buffer.from(file)));
  await settle(tab);
  yield* browsing(tab);
  if (size === SIZES.at(-1)) yield* opening(tab);
}

export default async function* (): AsyncIterable<Measurement> {
  for (const browser of process.env.BENCH_BROWSER?.split(',') ?? Object.keys(BROWSERS))
    for (const size of SIZES) {
      const { tab, close } = await BROWSERS[browser]();
      try {
        for await (const { name, ...figures } of session(tab, size))
          yield { name: `${browser}, ${size.toLocaleString('en')}: ${name}`, ...figures };
      } finally {
        await close();
      }
    }
}
