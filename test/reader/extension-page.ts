import type { Page, Worker } from 'playwright-core';
import type { TabReading } from '../../src/background/reader/read-tab.ts';
import type { Label } from '../../src/messages/label.ts';
import { DEADLINE_MS } from '../../src/reader/limits.ts';

/** What the background tells a page of the extension about the tab in front. */
export function readFrontTab(extensionPage: Page): Promise<TabReading | undefined> {
  return extensionPage.evaluate(`chrome.tabs
    .query({ active: true })
    .then(([tab]) => chrome.runtime.sendMessage({ name: 'readTab', request: { tabId: tab.id } }))
    .then(({ reply }) => reply.read)`);
}

/** Asks for addresses to be read, as a result page does. Null stands where the snippet's label stays. */
export function labelsFromReading(extensionPage: { evaluate(script: string): unknown }, urls: string[]) {
  return extensionPage.evaluate(`new Promise((resolve) => {
    const urls = ${JSON.stringify(urls)};
    const labels = new Map();
    const port = chrome.runtime.connect({ name: 'reading' });
    port.onMessage.addListener(({ id, label = null }) => {
      if (labels.set(id, label).size === urls.length) resolve(urls.map((_, id) => labels.get(id)));
    });
    port.postMessage(urls.map((url, id) => ({ id, document: { address: { kind: 'exact', url } }, priority: 1 })));
  })`) as Promise<(Label | null)[]>;
}

/** Presses the button that clears the cache, which must hold something. */
export async function forgetPages(options: Page): Promise<void> {
  await options.reload();
  await options.getByText(/It keeps the genres? of/).waitFor();
  await options.getByRole('button', { name: 'Clear cache' }).click();
  await options.getByText('The cache of page genres is empty.').waitFor();
}

/** Until this worker stops, a test may hold an answer back for as long as a busy machine needs. */
export const liftDeadline = (worker: Worker): Promise<void> =>
  worker.evaluate(`{
    const original = setTimeout;
    globalThis.setTimeout = (callback, ms) => (ms === ${DEADLINE_MS} ? 0 : original(callback, ms));
  } undefined`);
