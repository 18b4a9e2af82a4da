import { createHash } from 'node:crypto';
import manifest from '../../manifest.json' with { type: 'json' };

const digest = createHash('sha256').update(manifest.key, 'base64').digest('hex');

/** Chromium names an extension after its manifest's key: the start of the key's hash, with a to p for digits. */
export const EXTENSION_ID: string = [...digest.slice(0, 32)]
  .map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 16)))
  .join('');

export const OPTIONS_URL: string = `chrome-extension://${EXTENSION_ID}/${manifest.options_ui.page}`;
