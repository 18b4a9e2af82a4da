import browser from 'webextension-polyfill';

/** Starts the result script in the open tabs at these addresses, where it takes over from any earlier version. */
export async function startInOpenTabs(matches: string[]): Promise<void> {
  const files = browser.runtime.getManifest().content_scripts?.[0].js?.map((file) => `/${file}`);
  const tabs = matches.length > 0 ? await browser.tabs.query({ url: matches, discarded: false }) : [];
  // A tab may close, or show an error page, at any moment.
  await Promise.allSettled(
    tabs.map(({ id }) => browser.scripting.executeScript({ target: { tabId: id as number }, files })),
  );
}
