import browser from 'webextension-polyfill';
import { type Bookmark, documentOf, isWebAddress } from '../../core/bookmarks/tree.ts';
import type { Genre } from '../../core/model/genres.ts';
import type { Verdict } from '../../core/model/verdict.ts';
import { suggestFolders } from '../../core/topics/filing.ts';
import { filingGuide, type Place, type SuggestedPlace } from '../../store/bookmarks/records.ts';
import { activePalette } from '../palettes/active.ts';
import { placeOf, suggestedPlace } from './findings.ts';
import { refresh } from './refresh.ts';

const MOST_SUGGESTIONS = 3;

export interface Advice {
  /** The bookmark that the page already has. */
  saved?: { id: string; url: string; place: Place };
  suggestions: SuggestedPlace[];
}

const idsOf = (genres: Genre[] = []): string => genres.map(({ id }) => id).join();

/** A guide from before the latest corrections still serves, but not one for other genres. */
async function currentGuide(): ReturnType<typeof filingGuide.get> {
  const [stored, { summary }] = await Promise.all([filingGuide.get(), activePalette()]);
  if (idsOf(stored?.genres) === idsOf(summary.genres)) return stored;
  await refresh('browser');
  return filingGuide.get();
}

export async function adviseOn(page: Pick<Bookmark, 'url' | 'title'>, verdict: Verdict): Promise<Advice> {
  const stored = isWebAddress(page.url) && (await currentGuide());
  if (!stored) return { suggestions: [] };
  const { guide, folders } = stored;
  const [bookmark] = await browser.bookmarks.search({ url: page.url });
  const folder = folders.findIndex(({ id }) => id === bookmark?.parentId);
  const ranked = suggestFolders(guide, documentOf(page), verdict).slice(0, MOST_SUGGESTIONS);
  // A page that is filed already is offered only the folders that suit it better.
  const ownRank = ranked.findIndex((suggestion) => suggestion.folder === folder);
  return {
    saved: folder < 0 ? undefined : { id: bookmark.id, url: page.url, place: placeOf(folders, folder) },
    suggestions: ranked
      .slice(0, ownRank < 0 ? undefined : ownRank)
      .flatMap((suggestion) => suggestedPlace(folders, suggestion) ?? []),
  };
}
