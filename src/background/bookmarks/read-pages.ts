import PQueue from 'p-queue';
import { addressOf } from '../../core/document/document.ts';
import { groupBy } from '../../core/group-by.ts';
import { classify } from '../../core/model/classify.ts';
import { MOST_AT_ONCE } from '../../reader/limits.ts';
import { failed, type Reading, withReading } from '../../reader/reading.ts';
import { SOURCES } from '../../store/bookmarks/catalogue.ts';
import { type ReadingJob, readingJob, readingList } from '../../store/bookmarks/records.ts';
import { READING_FEATURE } from '../../store/bookmarks/settings.ts';
import { allVisits, linkState, pageAddress, storeVisit } from '../../store/bookmarks/visits.ts';
import { isGranted, releaseGrant } from '../../store/grants.ts';
import { shippedModel } from '../../store/palettes/shipped-model.ts';
import { READING_ACCESS } from '../../store/reading-setting.ts';
import { errorText } from '../../ui/text.ts';
import { readPage } from '../reader/read-page.ts';
import { resumable } from '../resumable.ts';
import { refreshJobs } from './refresh.ts';

// The job keeps no place of its own in its list: a page is done when its visit is stored.

/** Search results that someone is waiting for go first. */
const PRIORITY = -1000;
/** Labels are brought up to date along the way, for at most a tenth of the time. */
const REST_PER_REFRESH = 9;
const LEAST_REST_MS = 3000;

/** A pause lets the requests under way finish, so that none is made twice. Cancelling aborts them. */
let current: { isPaused: boolean; cancel: AbortController } | undefined;

const noCounts = (): ReadingJob['counts'] => ({ read: 0, dead: 0, blocked: 0, unchecked: 0 });
const refreshAll = (): Promise<unknown> => Promise.all(SOURCES.map((source) => refreshJobs[source].run()));

function refresherAlongTheWay(): () => void {
  let due = Date.now() + LEAST_REST_MS;
  return () => {
    const start = Date.now();
    if (start < due) return;
    due = Number.POSITIVE_INFINITY;
    refreshAll().then(() => {
      due = Date.now() + Math.max(LEAST_REST_MS, REST_PER_REFRESH * (Date.now() - start));
    }, console.warn);
  };
}

/** A bot check that answers like a page counts as blocked, and is never labelled. */
async function readPastWalls(url: string, signal: AbortSignal): Promise<Reading> {
  const reading = await readPage(url, { signal, priority: PRIORITY });
  const isWall =
    reading.kind === 'page' &&
    classify(await shippedModel(), withReading({ address: addressOf(url) }, reading)).blocked;
  return isWall ? failed('blocked', 'the site shows a check or an error in place of the page') : reading;
}

async function readRest(job: ReadingJob, run: NonNullable<typeof current>): Promise<void> {
  const [list = [], visits] = await Promise.all([readingList.get(), allVisits()]);
  const counts = noCounts();
  const report = (change: Partial<ReadingJob>): Promise<void> =>
    readingJob.update((stored) => (stored?.startedAt === job.startedAt ? { ...stored, ...change } : stored));
  const rest = list.filter((url) => {
    const visit = visits.get(url);
    const state = linkState(visit?.outcome);
    if (!visit || (state === 'unchecked' && visit.time < job.startedAt)) return true;
    counts[state]++;
    return false;
  });
  await report({ counts });

  const refreshIfDue = refresherAlongTheWay();
  async function readInTurn(urls: string[]): Promise<void> {
    for (const url of urls) {
      if (run.isPaused) return;
      const reading = await readPastWalls(url, run.cancel.signal);
      counts[linkState((await storeVisit(url, reading)).outcome)]++;
      await report({ counts });
      refreshIfDue();
    }
  }
  async function halt(error: unknown): Promise<void> {
    run.isPaused = true;
    if (!run.cancel.signal.aborted) await report({ state: 'paused', failure: errorText(error) });
  }
  // One page at a time from each site, so that a large or slow one holds up no other.
  const sites = [...groupBy(rest, (url) => URL.parse(url)?.hostname).values()];
  await new PQueue({ concurrency: MOST_AT_ONCE }).addAll(
    sites.sort((a, b) => b.length - a.length).map((urls) => () => readInTurn(urls).catch(halt)),
  );
  if (!run.isPaused) await report({ state: 'done' });
}

export const pageReading = resumable('read bookmarked pages', async () => {
  const run = { isPaused: false, cancel: new AbortController() };
  current = run;
  const job = await readingJob.get();
  if (job?.state !== 'running') return;
  if (!(await isGranted(READING_ACCESS))) return pauseReading();
  await readRest(job, run);
  if ((await readingJob.get())?.state === 'done') await releaseGrant(READING_FEATURE);
  refreshAll().catch(console.warn);
});

function stopRun(): void {
  if (!current) return;
  current.isPaused = true;
  current.cancel.abort();
}

export async function startReading(folderName: string, urls: string[]): Promise<void> {
  await readingJob.set(undefined);
  stopRun();
  const list = [...new Set(urls.map(pageAddress))];
  await readingList.set(list);
  const total = list.length;
  await readingJob.set({ startedAt: Date.now(), folderName, state: 'running', total, counts: noCounts() });
  pageReading.run();
}

export async function pauseReading(): Promise<void> {
  await readingJob.update((job) => (job?.state === 'running' ? { ...job, state: 'paused' } : job));
  if (current) current.isPaused = true;
}

export async function resumeReading(): Promise<void> {
  await readingJob.update((job) => job && { ...job, state: 'running', failure: undefined });
  pageReading.run();
}

/** What has been read stays. */
export async function cancelReading(): Promise<void> {
  await readingJob.set(undefined);
  stopRun();
  await readingList.set(undefined);
  await releaseGrant(READING_FEATURE);
}
