import type { JSX } from 'preact';
import { send } from '../../messages/send.ts';
import { plural, t } from '../../ui/text.ts';
import { askToRead } from './ask.ts';
import { Confirm, Dialog, type FolderDialogProps } from './dialog.tsx';
import { folderName } from './folder-tree.tsx';
import { bookmarksWithin, withState } from './selection.ts';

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
