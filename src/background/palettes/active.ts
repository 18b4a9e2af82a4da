import browser from 'webextension-polyfill';
import type { WebDocument } from '../../core/document/document.ts';
import { hasBody } from '../../core/document/document.ts';
import { classify } from '../../core/model/classify.ts';
import type { Palette } from '../../core/model/palette.ts';
import { readPalette } from '../../core/model/palette-file.ts';
import type { Label, PaletteSummary } from '../../messages/label.ts';
import { SHIPPED_MODEL } from '../../shipped/location.ts';

export interface ActivePalette {
  summary: PaletteSummary;
  palette: Palette;
  /** The verdict that the user sees: their own correction where there is one, else the model's. */
  label(document: WebDocument): Label;
}

let active: Promise<ActivePalette> | undefined;

async function load(): Promise<ActivePalette> {
  const response = await fetch(browser.runtime.getURL(SHIPPED_MODEL));
  const palette = readPalette(new Uint8Array(await response.arrayBuffer()));
  return {
    summary: { id: 'default', genres: palette.genres, revision: browser.runtime.getManifest().version },
    palette,
    label(document): Label {
      const verdict = classify(palette, document);
      return { ...verdict, source: hasBody(document) && !verdict.blocked ? 'page' : 'snippet' };
    },
  };
}

export function activePalette(): Promise<ActivePalette> {
  active ??= load();
  return active;
}
