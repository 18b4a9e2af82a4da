import browser from 'webextension-polyfill';

export interface TabStore<Value> {
  get(tabId: number): Promise<Value | undefined>;
  set(tabId: number, value: Value): Promise<void>;
  forget(tabId: number): Promise<void>;
  forgetAll(): Promise<void>;
}

/** A value for each open tab. Session storage lies in memory alone, so no query reaches the disk. */
export function tabStore<Value>(name: string): TabStore<Value> {
  const keyOf = (tabId: number): string => `${name}:${tabId}`;
  const forget = (tabId: number): Promise<void> => browser.storage.session.remove(keyOf(tabId));
  return {
    get: async (tabId) =>
      (await browser.storage.session.get(keyOf(tabId)))[keyOf(tabId)] as Value | undefined,
    async set(tabId, value): Promise<void> {
      await browser.storage.session.set({ [keyOf(tabId)]: value });
      // A tab's last message may be handled after the news that it was closed.
      await browser.tabs.get(tabId).catch(() => forget(tabId));
    },
    forget,
    async forgetAll(): Promise<void> {
      const keys = Object.keys(await browser.storage.session.get(null));
      await browser.storage.session.remove(keys.filter((key) => key.startsWith(`${name}:`)));
    },
  };
}
