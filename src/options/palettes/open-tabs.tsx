import type { JSX } from 'preact';
import browser from 'webextension-polyfill';
import { addressOf } from '../../core/document/document.ts';
import { InputError } from '../../core/input-error.ts';
import { send } from '../../messages/send.ts';
import { requestGrant } from '../../store/grants.ts';
import type { LabelledDraft } from '../../store/palettes/examples.ts';
import { searchDetector } from '../../store/palettes/searches.ts';
import { READING_ACCESS } from '../../store/reading-setting.ts';
import { t } from '../../ui/text.ts';
import { withFields } from '../shared/fields.tsx';
import { draftsOf } from './sources.ts';

export interface OpenTab {
  id: number;
  url: string;
  title: string;
}

/** The web pages that are open, but no search and nothing from a private window. */
export async function listTabs(): Promise<OpenTab[]> {
  if (!(await requestGrant('tabs', { permissions: ['tabs'] })))
    throw new InputError('tabs_refused', 'The permission to list tabs was refused.');
  const [all, isSearch] = await Promise.all([browser.tabs.query({}), searchDetector()]);
  const tabs = all.flatMap(({ id, url = '', title = '', incognito }) =>
    id !== undefined && !incognito && /^https?:/.test(url) && !isSearch(addressOf(url))
      ? [{ id, url, title }]
      : [],
  );
  if (tabs.length === 0) throw new InputError('tabs_none', 'No web page is open.');
  return tabs;
}

/** A tab that may not be read, or has gone elsewhere since it was listed, gives its address and title. */
export async function tabDrafts(tabs: OpenTab[], genre: string): Promise<LabelledDraft[]> {
  const mayRead = await requestGrant('examples', READING_ACCESS);
  const examples = tabs.map(async ({ id, url, title }) => {
    const read = mayRead ? await send('documentInTab', { tabId: id }) : undefined;
    const isSamePage = read?.address.kind === 'exact' && read.address.url === url;
    return { ...(isSamePage ? read : { address: addressOf(url), title }), genre };
  });
  return draftsOf(await Promise.all(examples));
}

interface Props {
  tabs: OpenTab[];
  action: string;
  onAdd(tabs: OpenTab[]): void;
  onCancel(): void;
}

export function TabPicker({ tabs, action, onAdd, onCancel }: Props): JSX.Element {
  return (
    <form class="stack inset" onSubmit={withFields((ticked) => onAdd(tabs.filter(({ id }) => id in ticked)))}>
      <ul class="rows">
        {tabs.map(({ id, url, title }) => (
          <li key={id}>
            <label class="line">
              <input type="checkbox" name={String(id)} defaultChecked />
              <span class="grow">
                <bdi class="cut">{title}</bdi>
                <span class="cut muted">{url}</span>
              </span>
            </label>
          </li>
        ))}
      </ul>
      <div class="row">
        <button type="submit" class="button primary">
          {action}
        </button>
        <button type="button" class="button" onClick={onCancel}>
          {t('palettes_cancel')}
        </button>
      </div>
    </form>
  );
}
