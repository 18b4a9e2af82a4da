import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { route } from '../../messages/route.ts';
import { READING_PORT } from '../../reader/port.ts';
import { isGranted } from '../../store/grants.ts';
import { labelsRevision } from '../../store/labels-revision.ts';
import { READING_ACCESS, readResultPages, turnReadingOff } from '../../store/reading-setting.ts';
import { serveResultPage, tidyPageCache } from './read-results.ts';
import { readTab } from './read-tab.ts';
import { hideEvidence, showEvidence } from './show-evidence.ts';

const TabSchema = v.object({ tabId: v.number() });

export const readerRoutes = {
  readTab: route('extension', TabSchema, ({ tabId }) => readTab(tabId)),
  showEvidence: route('extension', TabSchema, ({ tabId }) => showEvidence(tabId)),
  hideEvidence: route('extension', TabSchema, ({ tabId }) => hideEvidence(tabId)),
};

async function followPermission(): Promise<void> {
  if ((await readResultPages.get()) && !(await isGranted(READING_ACCESS))) await turnReadingOff();
}

export function startReader(): void {
  browser.runtime.onConnect.addListener((port) => port.name === READING_PORT && serveResultPage(port));
  browser.permissions.onRemoved.addListener(followPermission);
  browser.runtime.onStartup.addListener(() => Promise.all([followPermission(), tidyPageCache()]));
  labelsRevision.watch(tidyPageCache);
  // Firefox for Android has no shortcuts. On a page that cannot be marked, the popup says why.
  browser.commands?.onCommand.addListener((command, tab) => {
    if (command === 'show-evidence' && tab?.id !== undefined)
      showEvidence(tab.id).catch(() => browser.action.openPopup());
  });
}
