import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { route } from '../../messages/route.ts';
import { READING_PORT } from '../../reader/port.ts';
import { serveResultPage, tidyPageCache } from './read-results.ts';
import { readTab } from './read-tab.ts';

const TabSchema = v.object({ tabId: v.number() });

export const readerRoutes = {
  readTab: route('extension', TabSchema, ({ tabId }) => readTab(tabId)),
};

export function startReader(): void {
  browser.runtime.onConnect.addListener((port) => port.name === READING_PORT && serveResultPage(port));
  browser.runtime.onStartup.addListener(tidyPageCache);
}
