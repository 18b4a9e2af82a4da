import type { WebDocument } from '../core/document/document.ts';
import type { Label, PaletteSummary } from '../messages/label.ts';

/** The tab that the popup was opened on. */
export interface OpenPage {
  tabId: number;
  url: string;
  incognito: boolean;
  palette: PaletteSummary;
  /** Absent when the page cannot be read, as with the browser's own pages. */
  read?: { document: WebDocument; label: Label };
}
