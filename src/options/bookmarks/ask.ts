import { InputError } from '../../core/input-error.ts';
import { BOOKMARK_ACCESS, READING_FEATURE } from '../../store/bookmarks/settings.ts';
import { type Needs, requestGrant } from '../../store/grants.ts';
import { READING_ACCESS } from '../../store/reading-setting.ts';

/** It must come first in a click handler. */
async function askFor(feature: string, needs: Needs): Promise<void> {
  if (!(await requestGrant(feature, needs)))
    throw new InputError('bookmarks_declined', 'The permission was declined.');
}

export const askForBookmarks = (): Promise<void> => askFor('bookmarks', BOOKMARK_ACCESS);

export const askToRead = (): Promise<void> => askFor(READING_FEATURE, READING_ACCESS);
