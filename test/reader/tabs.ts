import type { Page } from 'playwright-core';
import type { TabReading } from '../../src/background/reader/read-tab.ts';

/** What the background tells a page of the extension about the tab in front. */
export function readFrontTab(extensionPage: Page): Promise<TabReading | undefined> {
  return extensionPage.evaluate(`chrome.tabs
    .query({ active: true })
    .then(([tab]) => chrome.runtime.sendMessage({ name: 'readTab', request: { tabId: tab.id } }))
    .then(({ reply }) => reply.read)`);
}
