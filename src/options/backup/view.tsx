import type { JSX } from 'preact';

export function BackupView(): JSX.Element | null {
  return null;
}
