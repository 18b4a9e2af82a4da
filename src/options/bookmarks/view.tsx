import type { JSX } from 'preact';

export function BookmarksView(): JSX.Element | null {
  return null;
}
