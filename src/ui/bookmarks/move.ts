import { send } from '../../messages/send.ts';
import type { Place, Stray } from '../../store/bookmarks/records.ts';

/** Moves one bookmark, in a way that the Bookmarks view can undo. */
export const moveTo = ({ id, url, place }: Pick<Stray, 'id' | 'url' | 'place'>, to: Place): Promise<void> =>
  send('moveBookmarks', { moves: [{ id, url, from: place.id, to: 0 }], destinations: [{ id: to.id }] });
