import { Settings } from 'lucide';
import { type JSX, render } from 'preact';
import browser from 'webextension-polyfill';
import type { Genre } from '../core/model/genres.ts';
import { labelsRevision } from '../store/labels-revision.ts';
import { Icon } from '../ui/icon.tsx';
import { TeachControls } from '../ui/teach/controls.tsx';
import { PalettePicker } from '../ui/teach/palette-picker.tsx';
import { errorText, t } from '../ui/text.ts';
import { useAsync } from '../ui/use-async.ts';
import { useChangeCount } from '../ui/use-change-count.ts';
import { EngineSection } from './engine.tsx';
import { EvidenceSection } from './evidence.tsx';
import { FilingNotices, FilingSection } from './filing.tsx';
import { type OpenPage, openPage } from './open-page.ts';
import { Verdict } from './verdict.tsx';
import '../ui/teach/teach.css';

function PageSections({ page }: { page: OpenPage }): JSX.Element {
  const { tabId, palette, read, incognito, isSearch } = page;
  if (isSearch || !read)
    return (
      <>
        <section>
          <h2>{t(isSearch ? 'options_popup_search' : 'reader_closed')}</h2>
          <p class="muted">{t(isSearch ? 'options_popup_search_why' : 'reader_closed_why')}</p>
        </section>
        <EngineSection page={page} />
      </>
    );
  const genres = new Map(palette.genres.map((genre) => [genre.id, genre]));
  const { document, label, evidence } = read;
  return (
    <>
      <Verdict label={label} genres={genres} />
      {label.fits && !label.blocked && evidence.length > 0 && (
        <EvidenceSection tabId={tabId} genre={genres.get(label.genres[0].id) as Genre} read={read} />
      )}
      <EngineSection page={page} />
      <section>
        <TeachControls document={document} label={label} palette={palette} incognito={incognito} />
      </section>
      <FilingSection page={page} />
    </>
  );
}

function Popup(): JSX.Element {
  const { value: page, error } = useAsync(openPage, [useChangeCount(labelsRevision)]);
  return (
    <>
      <header class="row">
        <h1>{t('extension_name')}</h1>
        {/* The choice is stored, so a private window does not offer it. */}
        {page && !page.incognito && <PalettePicker palette={page.palette} />}
        <button type="button" class="button quiet" onClick={() => browser.runtime.openOptionsPage()}>
          <Icon shape={Settings} />
          {t('reader_options')}
        </button>
      </header>
      <main>
        <FilingNotices />
        {page ? (
          <PageSections page={page} />
        ) : (
          <p role="status" class="muted">
            {error ? errorText(error) : t('reader_busy')}
          </p>
        )}
      </main>
    </>
  );
}

document.documentElement.lang = t('options_language');
render(<Popup />, document.body);
