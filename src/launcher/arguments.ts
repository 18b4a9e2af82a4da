import { fileURLToPath } from 'node:url';

// This module lies two folders below the package's root, both as source and when it is bundled.
export const BUILT_EXTENSION: string = fileURLToPath(new URL('../../dist/chromium', import.meta.url));

/** What Chromium needs to start with an extension. It refuses to run its sandbox as root. */
export const argumentsToLoad = (extension: string): string[] => [
  `--load-extension=${extension}`,
  '--no-first-run',
  '--no-default-browser-check',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];
