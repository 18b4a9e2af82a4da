import { labelsRevision } from '../../store/labels-revision.ts';
import { forgetActivePalette } from './active.ts';

/** Has every open view label again. The change itself is already stored, so a failure here does not fail it. */
export function announceChange(): Promise<void> {
  forgetActivePalette();
  return labelsRevision.set(crypto.randomUUID()).catch(console.warn);
}
