import browser from 'webextension-polyfill';
import { activeEngines } from '../engines/active.ts';
import { claimGrant, isGranted, type Needs } from './grants.ts';
import { labelsRevision } from './labels-revision.ts';
import { READING_ACCESS, readResultPages } from './reading-setting.ts';

type Settings = Record<string, unknown>;

/** These describe this browser, or follow from other settings, so they neither enter a backup nor come from one. */
const LOCAL_KEYS = ['grantClaims', labelsRevision.key, activeEngines.key];

/** The switches that may be on only while a permission is held. */
const GUARDED_SWITCHES: { key: string; feature: string; needs: Needs }[] = [
  { key: readResultPages.key, feature: 'reading', needs: READING_ACCESS },
];

const portable = (settings: Settings): Settings =>
  Object.fromEntries(Object.entries(settings).filter(([key]) => !LOCAL_KEYS.includes(key)));

export const allSettings = async (): Promise<Settings> => portable(await browser.storage.local.get(null));

/** Replaces every setting. Answers false if a switch stays off for want of its permission. */
export async function replaceSettings(wanted: Settings): Promise<boolean> {
  const settings = portable(wanted);
  const before = await allSettings();
  let isWhole = true;
  for (const { key, needs } of GUARDED_SWITCHES) {
    if (settings[key] !== true || (await isGranted(needs))) continue;
    settings[key] = false;
    isWhole = false;
  }
  await browser.storage.local.set(settings);
  await browser.storage.local.remove(Object.keys(before).filter((key) => !Object.hasOwn(settings, key)));
  for (const { key, feature, needs } of GUARDED_SWITCHES)
    if (settings[key] === true) await claimGrant(feature, needs);
  return isWhole;
}
