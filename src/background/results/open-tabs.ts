import browser, { type Runtime } from 'webextension-polyfill';
import { InputError } from '../../core/input-error.ts';
import { isGranted } from '../../store/grants.ts';
import { tabOf } from '../tab-of.ts';

/** Starts the result script in the open tabs at these addresses, where it takes over from any earlier version. */
export async function startInOpenTabs(matches: string[]): Promise<void> {
  const files = browser.runtime.getManifest().content_scripts?.[0].js?.map((file) => `/${file}`);
  const tabs = matches.length > 0 ? await browser.tabs.query({ url: matches, discarded: false }) : [];
  // A tab may close, or show an error page, at any moment.
  await Promise.allSettled(
    tabs.map(({ id }) => browser.scripting.executeScript({ target: { tabId: id as number }, files })),
  );
}

/** Adds a script to the result page that asks for it. */
export async function addScript(file: string, sender: Runtime.MessageSender): Promise<void> {
  const { protocol, hostname } = new URL(sender.url ?? '');
  // Without access, Chromium would not fail but wait until the user gives it back.
  if (!(await isGranted({ origins: [`${protocol}//${hostname}/*`] })))
    throw new InputError('results_access', 'Access to this site was taken away.', hostname);
  await browser.scripting.executeScript({ target: { tabId: tabOf(sender) }, files: [file] });
}
