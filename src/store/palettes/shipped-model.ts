import browser from 'webextension-polyfill';
import type { Palette } from '../../core/model/palette.ts';
import { readPalette } from '../../core/model/palette-file.ts';
import { SHIPPED_MODEL } from '../../shipped/location.ts';

let shipped: Promise<Palette> | undefined;

export function shippedModel(): Promise<Palette> {
  shipped ??= fetch(browser.runtime.getURL(SHIPPED_MODEL))
    // Chromium hands a large file over sooner as a blob.
    .then((response) => response.blob())
    .then(async (file) => readPalette(new Uint8Array(await file.arrayBuffer()), { bundled: true }));
  return shipped;
}
