import type { JSX } from 'preact';

export function PreferencesSection(): JSX.Element | null {
  return null;
}
