import { Bookmark, Upload } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import type { Source } from '../../store/bookmarks/catalogue.ts';
import { importReport } from '../../store/bookmarks/records.ts';
import { BOOKMARK_ACCESS } from '../../store/bookmarks/settings.ts';
import { isGranted } from '../../store/grants.ts';
import { Failure } from '../../ui/failure.tsx';
import { Icon } from '../../ui/icon.tsx';
import { plural, t } from '../../ui/text.ts';
import { useAction } from '../../ui/use-action.tsx';
import { FileButton } from '../shared/buttons.tsx';
import { Choice } from '../shared/choice.tsx';
import { askForBookmarks } from './ask.ts';
import { CollectionView } from './collection.tsx';
import { importFile } from './files.ts';
import { useRecord } from './use-record.ts';
import './bookmarks.css';

/** Firefox for Android has no bookmarks for extensions. */
const CAN_BE_GRANTED = !navigator.userAgent.includes('Android');

/** Undefined until it is known. */
function useAccess(): boolean | undefined {
  const [hasAccess, setAccess] = useState<boolean>();
  useLayoutEffect(() => {
    const check = (): Promise<void> => isGranted(BOOKMARK_ACCESS).then(setAccess, () => setAccess(false));
    const events = [browser.permissions.onAdded, browser.permissions.onRemoved];
    check();
    for (const event of events) event.addListener(check);
    return () => {
      for (const event of events) event.removeListener(check);
    };
  }, []);
  return hasAccess;
}

function Sources(): JSX.Element {
  const hasAccess = useAccess();
  const { value: report, error, isLoaded } = useRecord(importReport);
  const [wanted, setWanted] = useState<Source>('browser');
  const { run, failure } = useAction();
  if (hasAccess === undefined || !isLoaded) return <Failure error={error} />;

  async function connect(): Promise<void> {
    await askForBookmarks();
    setWanted('browser');
  }
  async function open(file: File): Promise<void> {
    await importFile(file);
    setWanted('file');
  }
  const source = hasAccess && (wanted === 'browser' || !report) ? 'browser' : report && 'file';
  const buttons = (
    <div class="row">
      {!hasAccess && CAN_BE_GRANTED && (
        <button type="button" class={source ? 'button' : 'button primary'} onClick={() => run(connect)}>
          <Icon shape={Bookmark} />
          {t('bookmarks_connect')}
        </button>
      )}
      {hasAccess && report && (
        <Choice
          label={t('bookmarks_sources')}
          options={[
            ['browser', t('bookmarks_of_browser')],
            ['file', t('bookmarks_of_file')],
          ]}
          chosen={wanted}
          onChoose={setWanted}
        />
      )}
      <FileButton icon={Upload} label={t('bookmarks_import')} onPick={([file]) => run(() => open(file))} />
    </div>
  );
  return (
    <>
      <div class="row spread">
        <h1>{t('view_bookmarks')}</h1>
        {source && buttons}
      </div>
      {!source && (
        <section class="card">
          <h2>{t('bookmarks_intro')}</h2>
          <p>{t('bookmarks_intro_what')}</p>
          <p class="muted">{t('bookmarks_intro_how')}</p>
          {buttons}
        </section>
      )}
      {failure}
      {source === 'file' && report && (
        <p role="status" class="notice import-report">
          {plural('bookmarks_imported', report.read, report.name, report.skipped)}{' '}
          {report.skipped > 0 && t('bookmarks_skipped_why')}
        </p>
      )}
      {source && <CollectionView key={source === 'file' ? report : source} source={source} />}
    </>
  );
}

export function BookmarksView(): JSX.Element {
  // A private window has a database of its own, which the background never sees.
  if (!browser.extension.inIncognitoContext) return <Sources />;
  return (
    <>
      <h1>{t('view_bookmarks')}</h1>
      <p class="notice">{t('bookmarks_private')}</p>
    </>
  );
}
