import type { JSX } from 'preact';

export function CorrectionsView(): JSX.Element | null {
  return null;
}
