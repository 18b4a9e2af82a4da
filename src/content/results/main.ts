import browser from 'webextension-polyfill';
import { activeEngines } from '../../engines/active.ts';
import { BUILT_IN_ENGINES } from '../../engines/built-in.ts';
import { resultPageAmong } from '../../engines/page.ts';
import type { ResultPage } from '../../engines/results.ts';
import { send } from '../../messages/send.ts';
import { labelsRevision } from '../../store/labels-revision.ts';
import { paused, pinnedGenres, standingPreferences } from '../../store/preferences.ts';
import { removeStrays } from './hosts.ts';
import marks from './marks.css?inline';
import { Search, type Settings, UNREAD } from './search.tsx';
import { watchPage } from './watch-page.ts';

declare global {
  /** Lies in the scope that a page's own scripts cannot see. */
  var genreLensRuns: (() => boolean) | undefined;
}

const life = new AbortController();
const style = Object.assign(document.createElement('style'), { textContent: marks });
let search: Search | undefined;
let address = '';
let openings = 0;

/** An extension that was updated or removed leaves this script behind without an id. It then tidies up. */
function isAlive(): boolean {
  if (browser.runtime?.id) return true;
  life.abort();
  close();
  return false;
}

async function readSettings(): Promise<Settings> {
  const [isPaused, standing, pinned] = await Promise.all([
    paused.get(),
    standingPreferences.get(),
    pinnedGenres.get(),
  ]);
  return {
    paused: isPaused,
    standing: new Map(standing.map(({ genre, preference }) => [genre, preference])),
    pinned,
  };
}

function close(): void {
  search?.stop();
  search = undefined;
  style.remove();
}

function begin(page: ResultPage | undefined, settings: Settings): void {
  if (!page) return;
  document.documentElement.append(style);
  search = new Search(page, settings);
}

/** Starts on the page as it is now. A search that has only changed its address goes on. */
async function open(): Promise<void> {
  address = location.href;
  const opening = ++openings;
  const [engines, settings] = await Promise.all([activeEngines.get(), readSettings()]);
  if (opening !== openings) return;
  const page = resultPageAmong(engines, document, address);
  if (page && search?.page.query() === page.query()) return search.resume(page, settings);
  close();
  begin(page, settings);
}

/** Engines also start a new search without loading a new page. */
function onResults(when: 'now' | 'next frame'): void {
  if (!isAlive()) return;
  if (location.href !== address) open();
  search?.rescan(when);
}

function start(): void {
  globalThis.genreLensRuns = isAlive;
  removeStrays(new Set());
  // The worker starts and loads its model while the settings are read and the page arrives.
  send('activePalette', {}).catch(() => {});
  // A quick page is painted before storage answers, so its engine is taken to be on until it does.
  if (document.readyState === 'loading')
    begin(resultPageAmong(BUILT_IN_ENGINES, document, location.href), UNREAD);
  open();
  activeEngines.watch(open);
  labelsRevision.watch(() => search?.labels.renew());
  for (const setting of [paused, standingPreferences, pinnedGenres])
    setting.watch(async () => {
      const settings = await readSettings();
      search?.adopt(settings);
    });
  const { signal } = life;
  watchPage(
    {
      isInResult: (node) => search?.results.all.some(({ container }) => container.contains(node)) ?? false,
      onResults,
      onTheme: () => isAlive() && search?.fitting.plan(),
    },
    signal,
  );
  // A page that comes back from the back-forward cache has missed every change since it left.
  addEventListener(
    'pageshow',
    ({ persisted }) => persisted && isAlive() && open().then(() => search?.catchUp()),
    { signal },
  );
  for (const type of ['visibilitychange', 'focus', 'keydown', 'pointerover'])
    addEventListener(type, isAlive, { signal, capture: true, passive: true });
}

// The script is also injected into open tabs, where it may already run.
if (!globalThis.genreLensRuns?.()) start();
