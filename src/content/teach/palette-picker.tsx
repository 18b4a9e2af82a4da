import type { JSX } from 'preact';
import type { PaletteSummary } from '../../messages/label.ts';

export function PalettePicker(_: { palette: PaletteSummary }): JSX.Element | null {
  return null;
}
