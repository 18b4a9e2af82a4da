import { sendUntilAnswered } from '../../messages/send.ts';
import type { Destination, Move, Place } from '../../store/bookmarks/records.ts';

/** The batch has an id, so that asking again after a stop of the worker does not make a second one. */
export const startMoves = (plan: { moves: Move[]; destinations: Destination[] }): Promise<void> =>
  sendUntilAnswered('moveBookmarks', { ...plan, id: crypto.randomUUID() });

/** Moves one bookmark, in a way that the Bookmarks view can undo. */
export function moveTo(
  { id, url, place }: { id: string; url: string; place: Place },
  to: Place,
): Promise<void> {
  return startMoves({
    moves: [{ id, url, from: place.id, to: 0 }],
    destinations: [{ id: to.id }],
  });
}
