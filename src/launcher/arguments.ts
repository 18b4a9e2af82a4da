import { fileURLToPath } from 'node:url';

// This module lies two folders below the package's root, both as source and when it is bundled.
const EXTENSION = fileURLToPath(new URL('../../dist/chromium', import.meta.url));

/** What Chromium needs to start with the extension. It refuses to run its sandbox as root. */
export const EXTENSION_ARGUMENTS: string[] = [
  `--load-extension=${EXTENSION}`,
  '--no-first-run',
  '--no-default-browser-check',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];
