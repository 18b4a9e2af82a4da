import browser from 'webextension-polyfill';
import { labelsRevision } from '../../store/labels-revision.ts';
import { forgetActivePalette } from './active.ts';

/** Has every open view label again. The change itself is already stored, so a failure here does not fail it. */
export function announceChange(): Promise<void> {
  forgetActivePalette();
  return labelsRevision.set(crypto.randomUUID()).catch(console.warn);
}

/** Stores what `work` makes and announces it. A stop between the two is made up for by `announceMissed`. */
export async function announcing(work: () => Promise<void>): Promise<void> {
  await browser.storage.session.set({ unannounced: true }).catch(console.warn);
  await work();
  await announceChange();
  await browser.storage.session.remove('unannounced');
}

export async function announceMissed(): Promise<void> {
  if ((await browser.storage.session.get('unannounced')).unannounced) await announcing(async () => {});
}
