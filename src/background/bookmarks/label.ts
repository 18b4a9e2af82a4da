import { type Bookmark, documentOf } from '../../core/bookmarks/tree.ts';
import { inSlices } from '../../core/slices.ts';
import { mapInSteps } from '../../core/work.ts';
import type { Label } from '../../messages/label.ts';
import { withReading } from '../../reader/reading.ts';
import { type Catalogue, type Entry, labelAt } from '../../store/bookmarks/catalogue.ts';
import { storedReading } from '../../store/bookmarks/visits.ts';
import type { ActivePalette } from '../palettes/active.ts';

export type Unlabelled = Omit<Entry, 'verdict'>;

const BATCH = 50;

/** From the bookmark's page if that has been read, else from its address and title. It never fetches. */
export async function labelBookmark(
  active: ActivePalette,
  bookmark: Pick<Bookmark, 'url' | 'title'>,
): Promise<Label> {
  const reading = await storedReading(bookmark.url);
  return active.label(reading ? withReading(documentOf(bookmark), reading) : documentOf(bookmark));
}

/** Finds a label that still holds. It goes by address, never by id, which a sync or a restore changes. */
function earlierLabels(earlier: Catalogue | undefined): (bookmark: Unlabelled) => Label | undefined {
  const indexes = new Map(earlier?.urls.map((url, index) => [url, index]));
  return ({ url, title, outcome }) => {
    const index = indexes.get(url);
    if (!earlier || index === undefined) return undefined;
    const isSame = earlier.titles[index] === title && earlier.outcomes.get(index) === outcome;
    return isSame ? labelAt(earlier, index) : undefined;
  };
}

export async function labelAll(
  active: ActivePalette,
  bookmarks: Unlabelled[],
  earlier: Catalogue | undefined,
): Promise<Entry[]> {
  const known = earlierLabels(earlier?.palette.revision === active.summary.revision ? earlier : undefined);
  const withPages: Entry[] = [];
  const entries = await inSlices(
    mapInSteps(bookmarks, BATCH, (bookmark) => {
      const verdict = known(bookmark);
      const entry = { ...bookmark, verdict: verdict ?? active.label(documentOf(bookmark)) };
      if (!verdict && bookmark.outcome === 'read') withPages.push(entry);
      return entry;
    }),
  );
  for (const entry of withPages) entry.verdict = await labelBookmark(active, entry);
  return entries;
}
