import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { InputError } from '../../core/input-error.ts';
import { type Reply, send } from '../../messages/send.ts';
import { markPalette, needsCheck, type StoredPalette, swapModels } from '../../store/palettes/models.ts';
import { Failure } from '../../ui/failure.tsx';
import { t } from '../../ui/text.ts';
import { useChanges } from '../shared/changes.tsx';
import { dateAndTime } from '../shared/words.ts';

const POLL_MS = 250;

/** Asks for as long as there is work, which also wakes a worker that was stopped in the middle of it. */
function useStatus(palette: string, working: boolean): Reply<'trainingStatus'> | undefined {
  const [status, setStatus] = useState<Reply<'trainingStatus'>>();
  useEffect(() => {
    setStatus(undefined);
    if (!working) return;
    const timer = setInterval(
      () => send('trainingStatus', { palette }).then(setStatus, console.warn),
      POLL_MS,
    );
    return () => clearInterval(timer);
  }, [palette, working]);
  return status;
}

interface Props {
  stored: StoredPalette;
  hasExamples: boolean;
  hasPrevious: boolean;
}

/** Where training stands, with the means to start it, stop it and go back. */
export function Training({ stored, hasExamples, hasPrevious }: Props): JSX.Element {
  const { run } = useChanges();
  const { state, current } = stored;
  const { palette, lessons } = state;
  const [cancelled, setCancelled] = useState<string>();
  const due = state.needsTraining || (needsCheck(stored) && cancelled !== lessons);
  const status = useStatus(palette, due);
  const failure = status?.failure ?? state.failure;

  const cancel = async (): Promise<undefined> => {
    setCancelled(lessons);
    await send('cancelTraining', { palette });
  };
  const train = async (): Promise<undefined> => {
    setCancelled(undefined);
    await markPalette(palette, { needsTraining: true });
  };
  const swap = (): Promise<void> => swapModels(palette);
  const goBack = hasPrevious && (
    <button
      type="button"
      class="button"
      onClick={() => run(() => swap().then(() => ({ text: t('palettes_went_back'), undo: swap })))}
    >
      {t('palettes_go_back')}
    </button>
  );

  if (due && !failure) {
    const phase = status?.phase ?? 'waiting';
    return (
      <div class="row">
        <span role="status">{t(`palettes_phase_${phase}`)}</span>
        <progress class="grow" aria-label={t('palettes_training')} value={status?.done ?? 0} />
        <button type="button" class="button" onClick={() => run(cancel)}>
          {t('palettes_cancel')}
        </button>
        {!state.needsTraining && goBack}
      </div>
    );
  }
  const isBehind = hasExamples && current?.lessons !== lessons;
  return (
    <>
      <div class="row">
        <span role="status" class="grow">
          {current ? t('palettes_trained_at', dateAndTime(current.added)) : t('palettes_untrained')}{' '}
          {current && isBehind && t('palettes_behind')}
        </span>
        {(isBehind || failure || needsCheck(stored)) && (
          <button type="button" class="button" onClick={() => run(train)}>
            {t('palettes_train_now')}
          </button>
        )}
        {goBack}
      </div>
      <Failure error={failure && new InputError(failure.code, failure.message, ...failure.details)} />
    </>
  );
}
