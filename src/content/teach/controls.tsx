import type { JSX } from 'preact';
import type { WebDocument } from '../../core/document/document.ts';
import type { Label, PaletteSummary } from '../../messages/label.ts';

export function TeachControls(_: {
  document: WebDocument;
  label: Label;
  palette: PaletteSummary;
}): JSX.Element | null {
  return null;
}
