import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { send } from '../../messages/send.ts';
import type { Source } from '../../store/bookmarks/catalogue.ts';
import { catalogues, inbox } from '../../store/bookmarks/records.ts';
import { labelsRevision } from '../../store/labels-revision.ts';
import { Notices } from '../../ui/bookmarks/stray.tsx';
import { Failure } from '../../ui/failure.tsx';
import { paletteName, t } from '../../ui/text.ts';
import { type Action, useAction } from '../../ui/use-action.tsx';
import { Explorer } from './explorer.tsx';
import { MoveProgress, ReadingProgress, wakeJobs } from './jobs.tsx';
import { Keeping } from './keeping.tsx';
import { useRecord } from './use-record.ts';

/** Has the background check the labels, once the stored ones are on show and after each change of palette. */
function useRefresh(source: Source, isReady: boolean): Action {
  const action = useAction();
  useEffect(() => {
    if (!isReady) return undefined;
    const refresh = (): Promise<void> => action.run(() => send('refreshBookmarks', { source }));
    wakeJobs();
    refresh();
    return labelsRevision.watch(refresh);
  }, [isReady]);
  return action;
}

export function CollectionView({ source }: { source: Source }): JSX.Element {
  const { value: catalogue, error, isLoaded } = useRecord(catalogues[source]);
  const notices = useRecord(inbox).value?.notices;
  const { busy, failure } = useRefresh(source, isLoaded);
  return (
    <>
      <Failure error={error} />
      {failure}
      {source === 'browser' && <Notices notices={notices} class="card" />}
      <div class="stack bookmark-jobs">
        {source === 'browser' && <MoveProgress />}
        <ReadingProgress />
      </div>
      {catalogue ? (
        <>
          <p class="muted row spread">
            {t('bookmarks_palette_in_use', paletteName(catalogue.palette))}
            <span role="status">{busy && t('bookmarks_updating')}</span>
          </p>
          <Explorer source={source} catalogue={catalogue} />
          <Keeping source={source} catalogue={catalogue} />
        </>
      ) : (
        busy && (
          <section class="card bookmark-job">
            <p role="status">{t('bookmarks_labelling')}</p>
            <progress aria-label={t('bookmarks_labelling')} />
          </section>
        )
      )}
    </>
  );
}
