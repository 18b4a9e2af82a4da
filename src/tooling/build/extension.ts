import { crx } from '@crxjs/vite-plugin';
import type { UserConfig } from 'vite';
import { locales } from './locales.ts';
import { CONTENT_SCRIPT, manifestFor, OLDEST_BROWSERS, type Target } from './manifest.ts';
import { gatherPackages, notices } from './notices.ts';
import { pageScripts } from './page-scripts.ts';

export function extensionBuild(target: Target): UserConfig {
  return {
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: `dist/${target}`,
      target: OLDEST_BROWSERS,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
    },
    plugins: [
      // A standalone content script starts sooner and needs no web-accessible resource.
      crx({
        manifest: manifestFor(target),
        browser: target === 'firefox' ? 'firefox' : 'chrome',
        contentScripts: { standaloneFiles: [CONTENT_SCRIPT] },
      }),
      locales(),
      pageScripts(),
      notices(),
    ],
    worker: { plugins: () => [gatherPackages()] },
  };
}
