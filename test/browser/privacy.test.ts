import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { button, correctTag, download, newPalette, pickFile } from '../palettes/web.ts';
import { forumPage } from '../reader/pages.ts';
import { type Extension, launch } from '../support/browser.ts';
import { bingPage, googlePage } from '../support/result-pages.ts';
import { pierce, pressButton } from '../support/shadow.ts';
import { allTagged, MIXED } from './results/site.ts';

const QUERY = 'zebrafinch';
const GOOGLE = `https://www.google.com/search?q=${QUERY}`;
const BING = `https://www.bing.com/search?q=${QUERY}`;
const SITE = 'https://forum.example/thread';
const PAGES = {
  [GOOGLE]: googlePage(MIXED, { query: QUERY, next: `${GOOGLE}&start=10` }),
  [BING]: bingPage(MIXED, { query: QUERY }),
  [SITE]: forumPage(),
};

const BY_THE_BROWSER = /\/favicon\.ico$|^https:\/\/accounts\.google\.com\/ListAccounts\?/;

const route = (url: string) => ({ body: PAGES[url] ?? '' });

/** Runs in a page of the extension. */
async function readAllThatIsOnDisk() {
  const outcome = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const stored = [
    await chrome.storage.local.get(),
    await chrome.storage.sync.get(),
    localStorage,
    await caches.keys(),
  ];
  for (const { name } of await indexedDB.databases()) {
    const database = await outcome(indexedDB.open(name));
    for (const store of database.objectStoreNames)
      stored.push(await outcome(database.transaction(store).objectStore(store).getAll()));
  }
  return JSON.stringify(stored, (_, value) =>
    ArrayBuffer.isView(value) ? new TextDecoder().decode(value) : value,
  );
}

// Every optional permission is held, so that nothing but the default settings can keep a request back.
describe('a full tour under default settings', () => {
  let extension: Extension;
  beforeAll(async () => {
    extension = await launch({ route, grant: true });
    const google = await extension.open(GOOGLE);
    await allTagged(google, MIXED.length);
    await correctTag(google, 0, 'Article');
    await google.keyboard.press('Escape');
    await pressButton(google, /^Discussion/);
    await pressButton(google, /^Grid/);
    await pierce(google.getByRole('table'));

    await extension.stopWorker();
    await allTagged(await extension.open(BING), MIXED.length);

    const site = await extension.open(SITE);
    await button(await extension.openPopup(site), 'Show evidence').click();
    await site.locator('genrelens-evidence').waitFor({ state: 'attached' });

    const options = await newPalette(extension, 'Recipe, Review');
    const show = async (name: string) => {
      await options.getByRole('link', { name, exact: true }).click();
      await options.getByRole('heading', { name, level: 1 }).waitFor();
    };
    for (const name of ['Corrections', 'Search engines', 'Bookmarks']) await show(name);
    await pickFile(options, 'Import a file', `url,title\nhttps://kept.example/,Kept for later\n`);
    await options.getByText('Kept for later').waitFor();
    await show('Backup');
    await pickFile(options, 'Choose a backup', await download(options, 'Save a backup'));
    await button(options, 'Replace everything with it').click();
    await options.getByText('Restored.').waitFor();
  }, 240_000);
  afterAll(() => extension.close());

  test('makes no request of its own', async () => {
    // This last request shows that one from the worker would have been seen.
    await extension.worker.evaluate(() => fetch('https://www.bing.com/witness').then(() => true));
    const requested = extension.requests.map(({ url }) => url).filter((url) => !BY_THE_BROWSER.test(url));
    expect(requested).toEqual([GOOGLE, BING, SITE, 'https://www.bing.com/witness']);
  });

  test('writes the correction to disk, and not the query', async () => {
    const stored = await (await extension.openOptions()).evaluate(readAllThatIsOnDisk);
    expect(stored).toContain(MIXED[0].url);
    expect(stored).not.toContain(QUERY);
  });
});

describe('a script in a result page', () => {
  const routes = readdirSync('src/background', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .flatMap((name) => [...readFileSync(`src/background/${name}`, 'utf8').matchAll(/(\w+): route\(/g)])
    .map(([, name]) => name);

  let extension: Extension;
  beforeAll(async () => {
    extension = await launch({ route, grant: true });
    await allTagged(await extension.open(GOOGLE), MIXED.length);
  });
  afterAll(() => extension.close());

  /** Sends each message from the content script's own world, and returns what went wrong with it. */
  const failuresOf = (names: string[]) =>
    extension.worker.evaluate(
      async ([url, names]) => {
        const [{ id: tabId }] = await chrome.tabs.query({ url });
        const func = (all) =>
          Promise.all(all.map((name) => chrome.runtime.sendMessage({ name, request: 0 })));
        const [{ result }] = await chrome.scripting.executeScript({ target: { tabId }, func, args: [names] });
        return result.map(({ error }) => error?.message);
      },
      [GOOGLE, names],
    );

  test('is heard on the routes that a result page needs, and on no other', async () => {
    const failures = await failuresOf(routes);
    const heard = routes.filter((name, index) => failures[index] !== `A web page may not send ${name}`);
    expect(heard.sort()).toEqual([
      'activePalette',
      'explainResult',
      'gridResults',
      'keepChoice',
      'labelResults',
      'lastChoice',
      'loadScript',
      'openOptions',
      'paletteNames',
      'rememberResults',
      'removeCorrection',
      'switchPalette',
      'teach',
      'undoTeaching',
    ]);
    expect(routes).toEqual(expect.arrayContaining(['readTab', 'documentInTab', 'createPaletteFromExamples']));
  });

  test('finds no route under the name of a built-in property', async () => {
    expect(await failuresOf(['constructor', '__proto__'])).toEqual([
      'Unknown message: constructor',
      'Unknown message: __proto__',
    ]);
  });

  test('sees neither the databases, the bookmarks nor the state of tabs', async () => {
    const seen = await extension.worker.evaluate(async (url) => {
      const [{ id: tabId }] = await chrome.tabs.query({ url });
      const func = async () => ({
        databases: await indexedDB.databases(),
        bookmarks: 'bookmarks' in chrome,
        session: await chrome.storage.session.get().catch(() => 'refused'),
      });
      return (await chrome.scripting.executeScript({ target: { tabId }, func }))[0].result;
    }, GOOGLE);
    expect(seen).toEqual({ databases: [], bookmarks: false, session: 'refused' });
  });
});
