import { inSlices } from '../../core/slices.ts';
import { analyseBookmarks } from '../../core/topics/analyse.ts';
import { type Collection, packCatalogue, SOURCES, type Source } from '../../store/bookmarks/catalogue.ts';
import { catalogues, filingGuide, findings, importedCollection } from '../../store/bookmarks/records.ts';
import { BOOKMARK_ACCESS } from '../../store/bookmarks/settings.ts';
import { allVisits, forgetVisitsExcept, pageAddress } from '../../store/bookmarks/visits.ts';
import { isGranted } from '../../store/grants.ts';
import { activePalette } from '../palettes/active.ts';
import { type Resumable, resumable } from '../resumable.ts';
import { browserCollection } from './browser-tree.ts';
import { findingsOf } from './findings.ts';
import { labelAll } from './label.ts';
import { clearNotices, judgeArrivals, noteArrivals } from './notices.ts';

const analysing: Partial<Record<Source, AbortController>> = {};

async function collectionOf(source: Source): Promise<Collection | undefined> {
  if (source === 'file') return importedCollection.get();
  return (await isGranted(BOOKMARK_ACCESS)) ? browserCollection() : undefined;
}

async function digest(value: unknown): Promise<string> {
  const bytes = await crypto.subtle.digest('SHA-1', new TextEncoder().encode(JSON.stringify(value)));
  return new Uint32Array(bytes).join();
}

/** Drops the stored pages of addresses that no collection holds any more. */
export async function forgetOrphans(): Promise<void> {
  const kept = await Promise.all(SOURCES.map((source) => catalogues[source].get()));
  await forgetVisitsExcept(kept.flatMap((catalogue) => catalogue?.urls ?? []));
}

async function erase(source: Source): Promise<void> {
  await findings[source].set(undefined);
  if (source === 'browser') await Promise.all([filingGuide.set(undefined), clearNotices()]);
  await catalogues[source].set(undefined);
  await forgetOrphans();
}

async function bringUpToDate(source: Source): Promise<void> {
  const overtaken = new AbortController();
  analysing[source] = overtaken;
  const [collection, earlier] = await Promise.all([collectionOf(source), catalogues[source].get()]);
  if (!collection) return earlier && erase(source);

  const [active, visits, found] = await Promise.all([activePalette(), allVisits(), findings[source].get()]);
  const { folders } = collection;
  const unlabelled = collection.bookmarks.map((bookmark) =>
    Object.assign(bookmark, { outcome: visits.get(pageAddress(bookmark.url))?.outcome }),
  );
  const stamp = await digest([active.summary, folders, unlabelled]);
  if (stamp === earlier?.stamp && stamp === found?.stamp) return;

  const bookmarks = await labelAll(active, unlabelled, earlier);
  const catalogue = await inSlices(packCatalogue({ stamp, palette: active.summary, folders }, bookmarks));
  if (source === 'browser' && earlier) await noteArrivals(earlier, catalogue);
  if (stamp !== earlier?.stamp) await catalogues[source].set(catalogue);

  const { signal } = overtaken;
  const analysis = await inSlices(analyseBookmarks({ folders, bookmarks }), undefined, signal).catch(
    (error) => (signal.aborted ? undefined : Promise.reject(error)),
  );
  if (!analysis) return;
  const latest = findingsOf(catalogue, analysis);
  if (source === 'browser') {
    await filingGuide.set({ guide: analysis.guide, folders, genres: active.summary.genres });
    await judgeArrivals(catalogue, latest.strays);
  }
  await findings[source].set(latest);
}

export const refreshJobs: Record<Source, Resumable> = {
  browser: resumable('label browser bookmarks', () => bringUpToDate('browser')),
  file: resumable('label imported bookmarks', () => bringUpToDate('file')),
};

/** Labels and analyses whatever has changed. New labels do not wait for an analysis of the old ones. */
export function refresh(source: Source): Promise<void> {
  analysing[source]?.abort();
  return refreshJobs[source].run();
}
