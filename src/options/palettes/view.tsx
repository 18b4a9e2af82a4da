import type { JSX } from 'preact';

export function PalettesView(): JSX.Element | null {
  return null;
}
