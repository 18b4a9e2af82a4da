import type { JSX } from 'preact';
import { InputError } from '../../core/input-error.ts';
import { send } from '../../messages/send.ts';
import { READING_FEATURE } from '../../store/bookmarks/settings.ts';
import { requestGrant } from '../../store/grants.ts';
import { READING_ACCESS } from '../../store/reading-setting.ts';
import { plural, t } from '../../ui/text.ts';
import { Confirm, Dialog, type FolderDialogProps } from './dialog.tsx';
import { folderName } from './folder-tree.tsx';
import { bookmarksWithin, withState } from './selection.ts';

/** Call it first in a click handler. */
export async function askToRead(): Promise<void> {
  if (!(await requestGrant(READING_FEATURE, READING_ACCESS)))
    throw new InputError('bookmarks_declined', 'The permission was declined.');
}

/** "Read these pages": says what will be requested before anything is. */
export function ReadPages({ catalogue, folder, onClose }: FolderDialogProps): JSX.Element {
  const unchecked = withState(catalogue, bookmarksWithin(catalogue, folder), 'unchecked');
  const name = folderName(catalogue.folders, folder);
  async function start(): Promise<void> {
    await askToRead();
    await send('readBookmarks', { folderName: name, urls: unchecked.map((index) => catalogue.urls[index]) });
  }
  return (
    <Dialog title={t('bookmarks_read_title', name)} onClose={onClose}>
      <p>{t(unchecked.length > 0 ? 'bookmarks_read_hint' : 'bookmarks_read_nothing')}</p>
      <p class="muted">{t('bookmarks_read_privacy')}</p>
      <Confirm
        label={plural('bookmarks_read_start', unchecked.length)}
        isReady={unchecked.length > 0}
        work={start}
        onClose={onClose}
      />
    </Dialog>
  );
}
