import { Settings } from 'lucide';
import { type JSX, render } from 'preact';
import browser from 'webextension-polyfill';
import type { TabReading } from '../background/reader/read-tab.ts';
import type { Genre } from '../core/model/genres.ts';
import { send } from '../messages/send.ts';
import { labelsRevision } from '../store/labels-revision.ts';
import { Icon } from '../ui/icon.tsx';
import { errorText, t } from '../ui/text.ts';
import { FilingNotices, FilingSection } from './bookmarks/section.tsx';
import { EngineSection } from './engines/section.tsx';
import { EvidenceSection } from './evidence.tsx';
import type { OpenPage } from './open-page.ts';
import { PaletteChoice, PaletteSection } from './palettes/section.tsx';
import { Verdict } from './verdict.tsx';

type ExplainedPage = OpenPage & { read?: TabReading };

async function openPage(): Promise<ExplainedPage> {
  const [{ id: tabId = -1, url = '', incognito }] = await browser.tabs.query({
    active: true,
    currentWindow: true,
  });
  return { tabId, url, incognito, ...(await send('readTab', { tabId })) };
}

function PageGenre({ page: { tabId, palette, read } }: { page: ExplainedPage }): JSX.Element {
  if (!read)
    return (
      <section>
        <h2>{t('reader_closed')}</h2>
        <p class="muted">{t('reader_closed_why')}</p>
      </section>
    );
  const genres = new Map(palette.genres.map((genre) => [genre.id, genre]));
  const { fits, blocked, genres: ranked } = read.label;
  return (
    <>
      <Verdict label={read.label} genres={genres} />
      {fits && !blocked && read.evidence.length > 0 && (
        <EvidenceSection tabId={tabId} genre={genres.get(ranked[0].id) as Genre} read={read} />
      )}
    </>
  );
}

function Popup({ page, error }: { page?: ExplainedPage; error?: unknown }): JSX.Element {
  return (
    <>
      <header class="row">
        <h1>{t('extension_name')}</h1>
        {page && <PaletteChoice page={page} />}
        <button type="button" class="button quiet" onClick={() => browser.runtime.openOptionsPage()}>
          <Icon shape={Settings} />
          {t('reader_options')}
        </button>
      </header>
      <main>
        <FilingNotices />
        {page ? (
          <>
            <PageGenre page={page} />
            <EngineSection page={page} />
            <PaletteSection page={page} />
            <FilingSection page={page} />
          </>
        ) : (
          <p role="status" class="muted">
            {error ? errorText(error) : t('reader_busy')}
          </p>
        )}
      </main>
    </>
  );
}

let looks = 0;

/** Drawn from here and not from an effect, which would wait for a frame before it asked. */
async function lookAtPage(): Promise<void> {
  const look = ++looks;
  const outcome = await openPage().then(
    (page) => ({ page }),
    (error) => ({ error }),
  );
  if (look === looks) render(<Popup {...outcome} />, document.body);
}

lookAtPage();
labelsRevision.watch(lookAtPage);
document.documentElement.lang = t('options_language');
render(<Popup />, document.body);
