import browser from 'webextension-polyfill';
import { activeEngines } from '../engines/active.ts';
import { claimGrant, isGranted, releaseGrant } from './grants.ts';
import { labelsRevision } from './labels-revision.ts';
import { READING_ACCESS, readResultPages } from './reading-setting.ts';

type Settings = Record<string, unknown>;

/** These describe this browser, or follow from other settings, so they neither enter a backup nor come from one. */
const LOCAL_KEYS = ['grantClaims', labelsRevision.key, activeEngines.key];

const portable = (settings: Settings): Settings =>
  Object.fromEntries(Object.entries(settings).filter(([key]) => !LOCAL_KEYS.includes(key)));

export const allSettings = async (): Promise<Settings> => portable(await browser.storage.local.get(null));

/**
 * Replaces every setting. Answers false if reading stays off for want of its permission; the background
 * does the same for each engine's switch when it sees them change.
 */
export async function replaceSettings(wanted: Settings): Promise<boolean> {
  const wantsReading = wanted[readResultPages.key] === true;
  const reads = wantsReading && (await isGranted(READING_ACCESS));
  const settings = { ...portable(wanted), [readResultPages.key]: reads };
  const stale = Object.keys(await allSettings()).filter((key) => !Object.hasOwn(settings, key));
  await browser.storage.local.set(settings);
  await browser.storage.local.remove(stale);
  await (reads ? claimGrant('reading', READING_ACCESS) : releaseGrant('reading'));
  return reads === wantsReading;
}
