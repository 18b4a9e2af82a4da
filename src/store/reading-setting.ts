import * as v from 'valibot';
import { releaseGrant, requestGrant } from './grants.ts';
import { defineSetting } from './setting.ts';

/** The switch "Read result pages". Holding the host permission does not turn it on. */
export const readResultPages = defineSetting('readResultPages', v.boolean(), false);

/** What reading any page needs. Nothing is fetched over http. */
export const READING_ACCESS = { origins: ['https://*/*'] };

/** Says whether the user agreed. Call it first in a click handler. */
export async function turnReadingOn(): Promise<boolean> {
  const granted = await requestGrant('reading', READING_ACCESS);
  await readResultPages.set(granted);
  return granted;
}

export async function turnReadingOff(): Promise<void> {
  await readResultPages.set(false);
  await releaseGrant('reading');
}
