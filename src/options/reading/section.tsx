import type { JSX } from 'preact';

export function ReadingSection(): JSX.Element | null {
  return null;
}
