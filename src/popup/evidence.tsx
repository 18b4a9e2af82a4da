import { Highlighter } from 'lucide';
import type { JSX } from 'preact';
import browser from 'webextension-polyfill';
import type { TabReading } from '../background/reader/read-tab.ts';
import type { Genre } from '../core/model/genres.ts';
import { send } from '../messages/send.ts';
import { Icon } from '../ui/icon.tsx';
import { genreName, t } from '../ui/text.ts';
import { useAction } from '../ui/use-action.tsx';
import { useAsync } from '../ui/use-async.ts';
import { LorenzCurve } from './lorenz-curve.tsx';

interface Props {
  tabId: number;
  genre: Genre;
  read: TabReading;
}

async function currentShortcut(): Promise<string | undefined> {
  return (await browser.commands.getAll()).find(({ name }) => name === 'show-evidence')?.shortcut;
}

async function showEvidence(tabId: number): Promise<void> {
  await send('showEvidence', { tabId });
  // While the popup is open, the page hears no keys.
  document.onkeydown = ({ key }) => void (key === 'Escape' && send('hideEvidence', { tabId }));
}

export function EvidenceSection({ tabId, genre, read }: Props): JSX.Element {
  const { run, busy, failure } = useAction();
  const { value: shortcut } = useAsync(currentShortcut, []);
  return (
    <section class="stack" style={{ '--genre': genre.colour }}>
      <div class="row heading">
        <h2>{t('reader_why', genreName(genre))}</h2>
        {read.document.html !== undefined && (
          <button
            type="button"
            class="button"
            aria-busy={busy}
            aria-keyshortcuts={shortcut}
            onClick={() => run(() => showEvidence(tabId))}
          >
            <Icon shape={Highlighter} />
            {t('reader_show')}
            {shortcut && (
              <span class="muted" aria-hidden="true">
                <kbd>{shortcut}</kbd>
              </span>
            )}
          </button>
        )}
      </div>
      <ul class="row words">
        {read.evidence.map(({ text, place }) => (
          <li key={text} dir="auto" title={t('reader_found_in', t(`place_${place}`))}>
            {text}
          </li>
        ))}
      </ul>
      <LorenzCurve windows={read.windows} />
      {failure}
    </section>
  );
}
