import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import type { Advice } from '../background/bookmarks/advice.ts';
import { send } from '../messages/send.ts';
import type { Place } from '../store/bookmarks/records.ts';
import { moveTo } from '../ui/bookmarks/move.ts';
import { Notices } from '../ui/bookmarks/stray.tsx';
import { pathText, placeName } from '../ui/bookmarks/words.ts';
import { t } from '../ui/text.ts';
import { useAction } from '../ui/use-action.tsx';
import { useAsync } from '../ui/use-async.ts';
import type { OpenPage } from './open-page.ts';

function Suggestions({ page, advice }: { page: OpenPage; advice: Advice }): JSX.Element {
  const { saved, suggestions } = advice;
  const [filedIn, setFiledIn] = useState<Place>();
  const { run, busy, failure } = useAction();
  async function file(place: Place): Promise<void> {
    if (saved) await moveTo(saved, place);
    else
      await browser.bookmarks.create({ parentId: place.id, url: page.url, title: page.read?.document.title });
    setFiledIn(place);
  }
  const place = filedIn ?? saved?.place;
  return (
    <section class="stack filing">
      <h2>{t('bookmarks_filing')}</h2>
      <p role="status" class="muted">
        {place
          ? t('bookmarks_saved_in', pathText(place))
          : suggestions.length === 0 && t('bookmarks_no_folder')}
      </p>
      {!filedIn &&
        suggestions.map((suggestion) => (
          <div key={suggestion.id} class="suggestion">
            <p title={pathText(suggestion)}>
              <bdi>{placeName(suggestion)}</bdi>
              <small class="muted">{t(`bookmarks_reason_${suggestion.reason}`)}</small>
            </p>
            {!page.incognito && (
              <button
                type="button"
                class="button"
                aria-label={`${t(saved ? 'bookmarks_move_here' : 'bookmarks_save_here')}: ${pathText(suggestion)}`}
                disabled={busy}
                onClick={() => run(() => file(suggestion))}
              >
                {t(saved ? 'bookmarks_move_here' : 'bookmarks_save_here')}
              </button>
            )}
          </div>
        ))}
      {failure}
    </section>
  );
}

/** Nothing shows until the user has let the extension see the bookmarks. */
export function FilingSection({ page }: { page: OpenPage }): JSX.Element | null {
  const { url, read } = page;
  const { value: advice } = useAsync(
    async () =>
      browser.bookmarks &&
      read &&
      send('filingAdvice', { page: { url, title: read.document.title ?? '' }, verdict: read.label }),
    [page],
  );
  return advice ? <Suggestions page={page} advice={advice} /> : null;
}

/** What the number on the toolbar button stands for. */
export function FilingNotices(): JSX.Element | null {
  const { value: notices } = useAsync(async () => browser.bookmarks && send('filingNotices', {}), []);
  return <Notices notices={notices} class="stack filing-notices" />;
}
