import type { Page } from 'playwright-core';
import type { Extension } from './browser.ts';
import { until } from './until.ts';

/** Allows the extension in private windows, which reloads it. Returns its options page. */
export async function allowPrivateWindows({ open, openOptions, extensionId }: Extension): Promise<Page> {
  const settings = await open('chrome://extensions/');
  await settings.evaluate('chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true })');
  await settings.evaluate(
    `chrome.developerPrivate.updateExtensionConfiguration({ extensionId: '${extensionId}', incognitoAccess: true })`,
  );
  return until('the reloaded extension', () => openOptions().catch(() => undefined));
}
