import browser from 'webextension-polyfill';

export interface PageCopy {
  document: Document;
  url: URL;
}

/** An inert copy of what a tab shows now: it runs no script and loads nothing. */
export async function copyTab(tabId: number): Promise<PageCopy> {
  const [{ result }] = await browser.scripting.executeScript({
    target: { tabId },
    func: () => [document.documentElement.outerHTML, location.href],
  });
  const [html, address] = result as string[];
  return { document: new DOMParser().parseFromString(html, 'text/html'), url: new URL(address) };
}
