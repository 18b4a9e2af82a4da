import browser from 'webextension-polyfill';
import type { Catalogue } from '../../store/bookmarks/catalogue.ts';
import { inbox, type Stray } from '../../store/bookmarks/records.ts';
import { filingNotices } from '../../store/bookmarks/settings.ts';
import { plural } from '../../ui/text.ts';
import { arrivalsBetween, cameInBurst } from './arrivals.ts';

const MOST_NOTICES = 9;
const BADGE_COLOUR = '#59616e';

export async function showBadge(): Promise<void> {
  const count = (await inbox.get())?.notices.length ?? 0;
  await browser.action.setBadgeBackgroundColor({ color: BADGE_COLOUR });
  await browser.action.setBadgeText({ text: count > 0 ? String(count) : '' });
  // An empty title brings back the manifest's.
  await browser.action.setTitle({ title: count > 0 ? plural('bookmarks_notices', count) : '' });
}

export async function noteArrivals(before: Catalogue, after: Catalogue): Promise<void> {
  const ids = (await filingNotices.get()) ? arrivalsBetween(before, after, Date.now()) : [];
  await inbox.update(({ arrivals, notices } = { arrivals: [], notices: [] }) => ({
    arrivals: [...arrivals, ...ids],
    notices,
  }));
}

/** Gives notice of the arrivals that do not fit, and drops each earlier notice that no longer holds. */
export async function judgeArrivals(catalogue: Catalogue, strays: Stray[]): Promise<void> {
  await inbox.update(({ arrivals, notices } = { arrivals: [], notices: [] }) => ({
    arrivals: [],
    notices: [...new Set([...notices.map(({ id }) => id), ...arrivals])]
      .flatMap((id) => strays.find((stray) => stray.id === id && stray.misfit) ?? [])
      .filter(({ id }) => !cameInBurst(catalogue, id))
      .slice(-MOST_NOTICES),
  }));
  await showBadge();
}

export async function dismissNotice(dismissed: string): Promise<void> {
  await inbox.update((was) => was && { ...was, notices: was.notices.filter(({ id }) => id !== dismissed) });
  await showBadge();
}

export async function clearNotices(): Promise<void> {
  await inbox.set(undefined);
  await showBadge();
}
