import { send } from '../../messages/send.ts';
import type { Place } from '../../store/bookmarks/records.ts';

/** Moves one bookmark, in a way that the Bookmarks view can undo. */
export function moveTo(
  { id, url, place }: { id: string; url: string; place: Place },
  to: Place,
): Promise<void> {
  return send('moveBookmarks', {
    moves: [{ id, url, from: place.id, to: 0 }],
    destinations: [{ id: to.id }],
  });
}
