import { Download } from 'lucide';
import type { JSX } from 'preact';
import { send } from '../../messages/send.ts';
import type { Catalogue, Source } from '../../store/bookmarks/catalogue.ts';
import { importedCollection, importReport } from '../../store/bookmarks/records.ts';
import { BOOKMARK_ACCESS, filingNotices } from '../../store/bookmarks/settings.ts';
import { claimGrant, releaseGrant } from '../../store/grants.ts';
import { Icon } from '../../ui/icon.tsx';
import { Switch } from '../../ui/switch.tsx';
import { t } from '../../ui/text.ts';
import { useAction } from '../../ui/use-action.tsx';
import { useSetting } from '../../ui/use-setting.ts';
import { exportLabels } from './files.ts';

const FORMATS = ['csv', 'json', 'html'] as const;

async function letGo(source: Source): Promise<void> {
  await send('cancelBookmarkReading', {});
  if (source === 'browser') {
    await send('keepBookmarkMoves', {});
    // The permission may have been given in the browser's own settings, and only a claim can be released.
    await claimGrant('bookmarks', BOOKMARK_ACCESS);
    await releaseGrant('bookmarks');
  } else await Promise.all([importedCollection.set(undefined), importReport.set(undefined)]);
  await send('refreshBookmarks', { source });
}

/** Exports, and what is kept of a collection. */
export function Keeping({ source, catalogue }: { source: Source; catalogue: Catalogue }): JSX.Element {
  const hasNotices = useSetting(filingNotices);
  const { run, failure } = useAction();
  return (
    <>
      <section class="card">
        <h2>{t('bookmarks_export')}</h2>
        <div class="row">
          {FORMATS.map((format) => (
            <button
              key={format}
              type="button"
              class="button"
              onClick={() => run(async () => exportLabels(catalogue, format))}
            >
              <Icon shape={Download} />
              {t(`bookmarks_export_${format}`)}
            </button>
          ))}
        </div>
      </section>
      <section class="card">
        <h2>{t('bookmarks_settings')}</h2>
        {source === 'browser' && (
          <Switch
            label={t('bookmarks_notice_switch')}
            hint={t('bookmarks_notice_hint')}
            checked={hasNotices}
            onChange={(isOn) => run(() => filingNotices.set(isOn))}
          />
        )}
        <p class="muted">{t(`bookmarks_let_go_${source}_hint`)}</p>
        <div class="row">
          <button type="button" class="button danger" onClick={() => run(() => letGo(source))}>
            {t(`bookmarks_let_go_${source}`)}
          </button>
          {catalogue.outcomes.size > 0 && (
            <button type="button" class="button" onClick={() => run(() => send('forgetBookmarkPages', {}))}>
              {t('bookmarks_forget_pages')}
            </button>
          )}
        </div>
      </section>
      {failure}
    </>
  );
}
