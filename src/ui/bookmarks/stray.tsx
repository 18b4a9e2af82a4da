import { FolderInput } from 'lucide';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { send } from '../../messages/send.ts';
import type { Place, Stray } from '../../store/bookmarks/records.ts';
import { Icon } from '../icon.tsx';
import { plural, t } from '../text.ts';
import { useAction } from '../use-action.tsx';
import { moveTo } from './move.ts';
import { pathText, placeName, whyAstray } from './words.ts';
import './stray.css';

interface Props {
  stray: Stray;
  /** A notice can be dismissed, and the bookmarks of a file cannot be moved. */
  kind: 'notice' | 'finding' | 'imported';
}

/** A bookmark that looks misfiled: why, and what can be done about it. */
export function StrayItem({ stray, kind }: Props): JSX.Element {
  const { id, url, title, place, better } = stray;
  const [outcome, setOutcome] = useState('');
  const { run, busy, failure } = useAction();
  const name = useId();
  async function settle(to?: Place): Promise<void> {
    if (to) await moveTo(stray, to);
    setOutcome(to ? t('bookmarks_moved_to', placeName(to)) : t('bookmarks_kept'));
    await send('dismissFilingNotice', { id });
  }
  const button = (label: string, to?: Place): JSX.Element => (
    <button
      type="button"
      class={to ? 'button' : 'button quiet'}
      title={to && pathText(to)}
      aria-describedby={name}
      disabled={busy}
      onClick={() => run(() => settle(to))}
    >
      {to && <Icon shape={FolderInput} />}
      <span>{label}</span>
    </button>
  );
  return (
    <li class="stray">
      <div>
        <a id={name} href={url} target="_blank" rel="noreferrer" dir="auto">
          {title || url}
        </a>
        <p>{whyAstray(stray)}</p>
        <small class="muted">{t('bookmarks_in', pathText(place))}</small>
      </div>
      <div class="row">
        <span role="status" class="muted">
          {outcome || (kind === 'imported' && better && t('bookmarks_better', pathText(better)))}
        </span>
        {!outcome &&
          kind !== 'imported' &&
          better &&
          button(t('bookmarks_move_to', placeName(better)), better)}
        {!outcome && kind === 'notice' && button(t('bookmarks_keep'))}
      </div>
      {failure}
    </li>
  );
}

/** New bookmarks that do not fit their folders, the latest first. */
export function Notices({ notices, ...section }: { notices?: Stray[]; class: string }): JSX.Element | null {
  if (!notices?.length) return null;
  return (
    <section {...section}>
      <h2>{plural('bookmarks_notices', notices.length)}</h2>
      <ul class="strays">
        {notices.toReversed().map((stray) => (
          <StrayItem key={stray.id} stray={stray} kind="notice" />
        ))}
      </ul>
    </section>
  );
}
