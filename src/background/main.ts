import browser from 'webextension-polyfill';
import { serve } from '../messages/serve.ts';
import { startBookmarks } from './bookmarks/index.ts';
import { startEngines } from './engines/index.ts';
import { startGrid } from './grid/index.ts';
import { startPalettes } from './palettes/index.ts';
import { startReader } from './reader/index.ts';
import { startResults } from './results/index.ts';
import { routes } from './routes.ts';

// A worker is woken only for listeners that it added in its first turn, so nothing here may wait.
serve(routes);
startPalettes();
startResults();
startEngines();
startReader();
startBookmarks();
startGrid();

browser.runtime.onInstalled.addListener(({ reason }) => {
  if (reason === 'install') browser.runtime.openOptionsPage();
});
