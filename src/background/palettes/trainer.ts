import { InputError } from '../../core/input-error.ts';
import { activePaletteId } from '../../store/palettes/active-id.ts';
import type { Failure } from '../../store/palettes/database.ts';
import {
  allStates,
  loadPalette,
  markPalette,
  needsCheck,
  type StoredPalette,
} from '../../store/palettes/models.ts';
import { usableModel } from '../../store/palettes/serving.ts';
import { resumable } from '../resumable.ts';
import { announceChange, announceMissed, announcing } from './announce.ts';
import { checkModel, examplesOf, type Progress, readExamplePages, trainModel } from './jobs.ts';

/** Examples often come in bursts. */
const SETTLE_MS = 400;

export interface TrainingStatus {
  phase?: 'waiting' | 'reading' | 'training' | 'checking';
  done: number;
  failure?: Failure;
}

interface Job extends TrainingStatus {
  palette: string;
  lessons: string;
  stop: AbortController;
}

let running: Job | undefined;
/** Cross-validation costs several trainings, so it waits until someone looks at the palette. */
const watched = new Set<string>();
/** A full disk may refuse the note that it is full. */
const failures = new Map<string, Failure>();

const failureOf = (error: unknown): Failure =>
  error instanceof InputError
    ? { code: error.code, message: error.message, details: error.details }
    : { code: 'unexpected', message: String(error), details: [String(error)] };

async function runJob(stored: StoredPalette): Promise<void> {
  const { palette, lessons, needsTraining } = stored.state;
  const phase = needsTraining ? 'training' : 'checking';
  const job: Job = { palette, lessons, phase, done: 0, stop: new AbortController() };
  const progress: Progress = { signal: job.stop.signal, report: (done) => Object.assign(job, { done }) };
  running = job;
  try {
    const examples = await examplesOf(stored);
    const unread = examples.filter(({ kind }) => kind === 'unread');
    if (needsTraining && unread.length > 0) {
      job.phase = 'reading';
      await readExamplePages(unread, progress);
    } else await (needsTraining ? trainModel : checkModel)(stored, examples, progress);
  } catch (error) {
    if (job.stop.signal.aborted) return;
    job.stop.abort();
    const failure = failureOf(error);
    // Reading changes the lessons itself.
    const unchanged = job.phase === 'reading' ? undefined : lessons;
    await markPalette(palette, { needsTraining: false, failure }, unchanged).catch(() =>
      failures.set(palette, failure),
    );
  } finally {
    running = undefined;
  }
}

/** A model that this version cannot use is made again from its examples. */
async function loadAndMark(id: string): Promise<StoredPalette | undefined> {
  const stored = await loadPalette(id);
  if (!stored?.current || stored.state.failure || usableModel(stored.current)) return stored;
  await markPalette(id, { needsTraining: true });
  return loadPalette(id);
}

async function nextJob(): Promise<StoredPalette | undefined> {
  const marked = (await allStates())
    .filter(({ needsTraining }) => needsTraining)
    .map(({ palette }) => palette);
  for (const id of new Set([...marked, await activePaletteId.get(), ...watched])) {
    if (failures.has(id)) continue;
    const stored = await loadAndMark(id);
    if (stored && (stored.state.needsTraining || (watched.has(id) && needsCheck(stored)))) return stored;
    if (!stored && marked.includes(id)) await markPalette(id, { needsTraining: false });
    watched.delete(id);
  }
  return undefined;
}

/** What is still to do stands in the database alone, so a stopped worker only begins its last job again. */
export const training = resumable('training', async () => {
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  await announceMissed();
  for (let stored = await nextJob(); stored; stored = await nextJob())
    await announcing(runJob.bind(null, stored));
});

/** For work that no one announced, as when the options page was closed right after a change. */
export async function trainIfDue(): Promise<void> {
  if (await nextJob()) await training.run();
}

/** After a change: drops the running job if the change has overtaken it, and starts what is due. */
export async function trainSoon(): Promise<void> {
  failures.clear();
  training.run();
  const job = running;
  if (!job) return;
  const states = await allStates();
  const state = states.find(({ palette }) => palette === job.palette);
  const overtaken =
    job.phase === 'checking'
      ? states.some(({ needsTraining }) => needsTraining)
      : !state?.needsTraining || (job.phase === 'training' && state.lessons !== job.lessons);
  if (overtaken || !(await loadPalette(job.palette))) job.stop.abort();
}

export async function cancelTraining(palette: string): Promise<void> {
  watched.delete(palette);
  await markPalette(palette, { needsTraining: false });
  if (running?.palette === palette) running.stop.abort();
  await announceChange();
}

/** How a palette's work stands. Asking also starts it, since the asker may be what woke the worker. */
export function trainingStatus(palette: string): TrainingStatus {
  if (failures.has(palette)) return { done: 0, failure: failures.get(palette) };
  if (!watched.has(palette)) training.run();
  watched.add(palette);
  return running?.palette === palette
    ? { phase: running.phase, done: running.done }
    : { phase: 'waiting', done: 0 };
}
