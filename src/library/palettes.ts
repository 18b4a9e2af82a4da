import { InputError } from '../core/input-error.ts';
import type { Palette } from '../core/model/palette.ts';
import * as paletteFile from '../core/model/palette-file.ts';
import { SHIPPED_MODEL } from '../shipped/location.ts';

const SHIPPED = `../../public/${SHIPPED_MODEL}`;

// Declared anew, so that our published types do not need those of the schema library.
/** Opens the bytes of a palette file, or throws an InputError that names the cause. */
export const readPalette: (bytes: Uint8Array) => Palette = paletteFile.readPalette;
/** The file that `--palette` and the extension's options page open. */
export const writePalette: (palette: Palette) => Uint8Array = paletteFile.writePalette;

async function bytesAt(url: URL | string): Promise<Uint8Array> {
  // Node's fetch reads no files, and an import of its file system would upset a browser's bundler.
  if (globalThis.process?.versions?.node && String(url).startsWith('file:'))
    return process.getBuiltinModule('node:fs/promises').readFile(new URL(url));
  const response = await fetch(url);
  if (!response.ok) throw new InputError('palette_missing', `${url} answered ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Opens the palette at a URL, which in Node may be a `file:` one. Without a URL, it opens the shipped palette. */
export async function loadPalette(url: URL | string = new URL(SHIPPED, import.meta.url)): Promise<Palette> {
  return readPalette(await bytesAt(url));
}
