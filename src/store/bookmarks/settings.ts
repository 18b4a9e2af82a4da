import * as v from 'valibot';
import { defineSetting } from '../setting.ts';

export const BOOKMARK_ACCESS = { permissions: ['bookmarks'] };

/** The feature under which "Read these pages" holds the host permission, for as long as its job lasts. */
export const READING_FEATURE = 'bookmark pages';

export const filingNotices = defineSetting('filingNotices', v.boolean(), true);
