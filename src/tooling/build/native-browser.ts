import type { Browser } from 'webextension-polyfill';

/**
 * Stands in for webextension-polyfill inside web pages, where every kilobyte delays the tags. The calls made
 * there return promises natively. A message listener could not reply with one, so those scripts have none.
 */
export default Reflect.get(globalThis, 'chrome') as Browser;
