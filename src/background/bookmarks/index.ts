import * as v from 'valibot';
import browser, { type Bookmarks } from 'webextension-polyfill';
import { route } from '../../messages/route.ts';
import { NoRequest } from '../../messages/schemas.ts';
import { SOURCES } from '../../store/bookmarks/catalogue.ts';
import { inbox } from '../../store/bookmarks/records.ts';
import { filingNotices } from '../../store/bookmarks/settings.ts';
import { forgetVisitsExcept } from '../../store/bookmarks/visits.ts';
import { READING_ACCESS } from '../../store/reading-setting.ts';
import { activePalette } from '../palettes/active.ts';
import { resumable } from '../resumable.ts';
import { adviseOn } from './advice.ts';
import { labelBookmark } from './label.ts';
import { keepMoves, moveBookmarks, moving, undoMoves } from './moves.ts';
import { clearNotices, dismissNotice, showBadge } from './notices.ts';
import { cancelReading, pageReading, pauseReading, resumeReading, startReading } from './read-pages.ts';
import { forgetOrphans, refresh, refreshJobs } from './refresh.ts';

/** Changes come in bursts, and a burst is dealt with once, when it is over. */
const SETTLE_MS = 500;

const PageSchema = v.object({ url: v.string(), title: v.string() });
const VerdictSchema = v.object({
  genres: v.array(v.object({ id: v.string(), p: v.number() })),
  sure: v.boolean(),
  fits: v.boolean(),
  blocked: v.boolean(),
});
const MovesSchema = v.object({
  moves: v.array(v.object({ id: v.string(), url: v.string(), from: v.string(), to: v.number() })),
  destinations: v.array(
    v.union([v.object({ id: v.string() }), v.object({ parentId: v.string(), name: v.string() })]),
  ),
});

export const bookmarkRoutes = {
  refreshBookmarks: route('extension', v.object({ source: v.picklist(SOURCES) }), ({ source }) =>
    refresh(source),
  ),
  labelBookmark: route('extension', PageSchema, async (page) => {
    const active = await activePalette();
    return { palette: active.summary, label: await labelBookmark(active, page) };
  }),
  /** Sooner than their alarms would, for someone who is watching. */
  wakeBookmarkJobs: route('extension', NoRequest, () => {
    pageReading.run();
    moving.run();
  }),
  readBookmarks: route(
    'extension',
    v.object({ folderName: v.string(), urls: v.array(v.string()) }),
    ({ folderName, urls }) => startReading(folderName, urls),
  ),
  pauseBookmarkReading: route('extension', NoRequest, pauseReading),
  resumeBookmarkReading: route('extension', NoRequest, resumeReading),
  cancelBookmarkReading: route('extension', NoRequest, cancelReading),
  forgetBookmarkPages: route('extension', NoRequest, async () => {
    await cancelReading();
    await forgetVisitsExcept([]);
    await Promise.all(SOURCES.map(refresh));
  }),
  moveBookmarks: route('extension', MovesSchema, ({ moves, destinations }, _, id) =>
    moveBookmarks(moves, destinations, id),
  ),
  undoBookmarkMoves: route('extension', NoRequest, undoMoves),
  keepBookmarkMoves: route('extension', NoRequest, keepMoves),
  filingNotices: route('extension', NoRequest, async () => (await inbox.get())?.notices ?? []),
  dismissFilingNotice: route('extension', v.object({ id: v.string() }), ({ id }) => dismissNotice(id)),
  filingAdvice: route('extension', v.object({ page: PageSchema, verdict: VerdictSchema }), (request) =>
    adviseOn(request.page, request.verdict),
  ),
};

/** When the latest change came, until its burst is over. */
let changedAt: number | undefined;

/** A job, since the worker may be stopped while it waits. */
const settling = resumable('follow changed bookmarks', async () => {
  while (changedAt && Date.now() - changedAt < SETTLE_MS)
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS / 5));
  changedAt = undefined;
  refresh('browser').catch(console.warn);
});

function refreshSoon(): void {
  if (!changedAt) settling.run();
  changedAt = Date.now();
}

/** Chromium reports the sorting of a folder by an event of its own, and not as moves. */
type BookmarkEvents = Bookmarks.Static & { onChildrenReordered?: Bookmarks.Static['onMoved'] };

/** The API is missing until its permission is granted, and on Firefox for Android. */
function watchBookmarks(): void {
  const { onCreated, onChanged, onMoved, onRemoved, onChildrenReordered }: BookmarkEvents =
    browser.bookmarks ?? {};
  for (const event of [onCreated, onChanged, onMoved, onRemoved, onChildrenReordered])
    event?.addListener(refreshSoon);
}

export function startBookmarks(): void {
  watchBookmarks();
  for (const job of [settling, refreshJobs.browser, refreshJobs.file, pageReading, moving]) job.listen();
  browser.permissions.onAdded.addListener(({ permissions }) => {
    if (permissions?.includes('bookmarks')) watchBookmarks();
  });
  browser.permissions.onRemoved.addListener(({ permissions, origins }) => {
    if (permissions?.includes('bookmarks')) cancelReading().then(() => refresh('browser'));
    else if (READING_ACCESS.origins.some((origin) => origins?.includes(origin))) pauseReading();
  });
  // Not sooner: a restore deletes every bookmark before it brings them back.
  browser.runtime.onStartup.addListener(() => Promise.all([showBadge(), forgetOrphans()]));
  filingNotices.watch((isOn) => isOn || clearNotices());
}
