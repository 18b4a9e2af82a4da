import browser from 'webextension-polyfill';
import { addressOf } from '../core/document/document.ts';
import { type Reply, send } from '../messages/send.ts';
import { searchDetector } from '../store/palettes/searches.ts';

/** The tab that the popup was opened on. */
export interface OpenPage extends Reply<'readTab'> {
  tabId: number;
  url: string;
  incognito: boolean;
  /** A page of search results has no genre of its own, and can be neither corrected nor filed. */
  isSearch: boolean;
}

export async function openPage(): Promise<OpenPage> {
  const [{ id: tabId = -1, url = '', incognito }] = await browser.tabs.query({
    active: true,
    currentWindow: true,
  });
  const [reading, isSearch] = await Promise.all([send('readTab', { tabId }), searchDetector()]);
  return { ...reading, tabId, url, incognito, isSearch: isSearch(addressOf(url)) };
}
