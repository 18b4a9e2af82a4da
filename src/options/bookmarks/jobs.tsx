import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { sumOf } from '../../core/topics/space.ts';
import { send } from '../../messages/send.ts';
import { LINK_STATES, moveStatus, readingJob } from '../../store/bookmarks/records.ts';
import { plural, t } from '../../ui/text.ts';
import { useAction } from '../../ui/use-action.tsx';
import { askToRead } from './ask.ts';
import { useRecord } from './use-record.ts';

const WAKE_EVERY_MS = 3000;

/** Takes up a job whose worker was stopped, sooner than its alarm would. */
export const wakeJobs = (): Promise<void> => send('wakeBookmarkJobs', {}).catch(console.warn);

function useWaking(isUnderWay: boolean): void {
  useEffect(() => {
    const timer = isUnderWay ? setInterval(wakeJobs, WAKE_EVERY_MS) : undefined;
    return () => clearInterval(timer);
  }, [isUnderWay]);
}

interface JobProps {
  heading: string;
  detail?: string;
  progress?: { value: number; max: number };
  buttons: [label: string, work: () => Promise<unknown>][];
}

function Job({ heading, detail, progress, buttons }: JobProps): JSX.Element {
  const { run, busy, failure } = useAction();
  return (
    <section class="card bookmark-job">
      <div class="row">
        <div class="grow">
          <p role="status">{heading}</p>
          {detail && <p class="muted">{detail}</p>}
        </div>
        <div class="row">
          {buttons.map(([label, work], place) => (
            <button key={place} type="button" class="button" onClick={() => busy || run(work)}>
              {label}
            </button>
          ))}
        </div>
      </div>
      {progress && <progress aria-label={heading} {...progress} />}
      {failure}
    </section>
  );
}

export function ReadingProgress(): JSX.Element | null {
  const { value: job } = useRecord(readingJob);
  useWaking(job?.state === 'running');
  if (!job) return null;
  const { state, counts, total, folderName, failure } = job;
  const done = sumOf(Object.values(counts));
  const cancel = (): Promise<void> => send('cancelBookmarkReading', {});
  const buttons: Record<typeof state, JobProps['buttons']> = {
    running: [
      [t('bookmarks_pause'), () => send('pauseBookmarkReading', {})],
      [t('palettes_cancel'), cancel],
    ],
    paused: [
      [t('bookmarks_resume'), () => askToRead().then(() => send('resumeBookmarkReading', {}))],
      [t('palettes_cancel'), cancel],
    ],
    done: [[t('bookmarks_close'), cancel]],
  };
  const tally = LINK_STATES.map((name) => t(`bookmarks_tally_${name}`, counts[name])).join(', ');
  return (
    <Job
      heading={`${t(`bookmarks_reading_${state}`, folderName)} ${failure ?? ''}`}
      detail={`${t('bookmarks_shown', done, total)}: ${tally}`}
      progress={state === 'done' ? undefined : { value: done, max: total }}
      buttons={buttons[state]}
    />
  );
}

/** The last batch of moves. It stays, across restarts too, until the user keeps or undoes it. */
export function MoveProgress(): JSX.Element | null {
  const { value: status } = useRecord(moveStatus);
  const isUnderWay = status?.phase === 'moving' || status?.phase === 'undoing';
  useWaking(isUnderWay);
  if (!status) return null;
  const { phase, done, total, canUndo } = status;
  const undo = (): Promise<void> => send('undoBookmarkMoves', {});
  const keep = (): Promise<void> => send('keepBookmarkMoves', {});
  const buttons: Record<typeof phase, JobProps['buttons']> = {
    moving: [[t('bookmarks_stop_and_undo'), undo]],
    moved: [
      [t('teach_undo'), undo],
      [t('bookmarks_keep_moves'), keep],
    ],
    undoing: [],
    undone: canUndo
      ? [
          [t('bookmarks_undo_earlier'), undo],
          [t('bookmarks_keep_moves'), keep],
        ]
      : [[t('bookmarks_close'), keep]],
  };
  return (
    <Job
      heading={plural(`bookmarks_${phase}`, isUnderWay ? total : done)}
      detail={!isUnderWay && done < total ? plural('bookmarks_left', total - done) : undefined}
      progress={isUnderWay ? { value: done, max: total } : undefined}
      buttons={buttons[phase]}
    />
  );
}
