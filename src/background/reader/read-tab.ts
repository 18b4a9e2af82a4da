import browser from 'webextension-polyfill';
import { addressOf, type WebDocument } from '../../core/document/document.ts';
import { Attribute } from '../../core/document/html-elements.ts';
import { PAGE_LIMIT, scanPage } from '../../core/document/page-terms.ts';
import { coreVocabulary, type Evidence, explain } from '../../core/model/evidence.ts';
import type { Palette } from '../../core/model/palette.ts';
import { windowCounts } from '../../core/vocabulary/concentration.ts';
import { findHits } from '../../core/vocabulary/core-vocabulary.ts';
import type { Label, PaletteSummary } from '../../messages/label.ts';
import { withReading } from '../../reader/reading.ts';
import { HTML_TYPES } from '../../reader/response.ts';
import { activePalette } from '../palettes/active.ts';
import { type Capture, capturePage } from './capture.ts';

export interface TabReading {
  document: WebDocument;
  label: Label;
  evidence: Evidence[];
  /** How many of the best genre's core terms each window of the text holds. */
  windows: number[];
}

/** A field's `value` mirrors what was typed on many sites. */
const CAPTURED_ATTRIBUTES = Object.keys(Attribute).filter((name) => name !== 'value');

/** The page in a tab as it is rendered now; undefined where the browser lets no extension in. */
export async function documentInTab(tabId: number): Promise<WebDocument | undefined> {
  const [frame] = await browser.scripting
    .executeScript({
      target: { tabId },
      func: capturePage,
      args: [CAPTURED_ATTRIBUTES, PAGE_LIMIT],
      injectImmediately: true,
    })
    .catch(() => []);
  if (!frame?.result) return undefined;
  const { url, title, type, html } = frame.result as Capture;
  return withReading(
    { address: addressOf(url), title },
    HTML_TYPES.includes(type) ? { kind: 'page', html } : { kind: 'file', type },
  );
}

function coreTermsByWindow(palette: Palette, document: WebDocument, genre: string): number[] {
  const vocabulary = coreVocabulary(palette, genre);
  if (!vocabulary) return [];
  const { sequence } = scanPage(document).body;
  return [...windowCounts(findHits([vocabulary], sequence)[0], sequence.length, vocabulary.window)];
}

export async function readTab(tabId: number): Promise<{ palette: PaletteSummary; read?: TabReading }> {
  const [active, document] = await Promise.all([activePalette(), documentInTab(tabId)]);
  if (!document) return { palette: active.summary };
  const label = active.label(document);
  const genre = label.genres[0].id;
  const evidence = explain(active.palette, document, genre);
  const windows = coreTermsByWindow(active.palette, document, genre);
  return { palette: active.summary, read: { document, label, evidence, windows } };
}
